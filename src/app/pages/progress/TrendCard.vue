<script setup lang="ts">
import { counted } from '../../../base/english';
import { FEWEST_GAMES_TO_PLACE } from '../../../lessons/yardstick/placement';
import { rulesOf } from '../../../rules/variant';
import LineChart from './LineChart.vue';
import { changeText, LATEST_ANALYSED, type Trend } from '../../training/trends';

defineProps<{ trend: Trend }>();
</script>

<template>
  <li class="panel-box trend">
    <div class="row">
      <h3 class="grow">{{ rulesOf(trend.variant).name }}</h3>
      <span class="quiet">{{ counted(trend.games, 'game') }}, {{ trend.wins }} won</span>
    </div>
    <template v-if="trend.placement">
      <p class="claim">{{ trend.placement.claim }}</p>
      <p class="quiet">{{ trend.placement.doubt }}</p>
    </template>
    <p v-else-if="trend.hasYardstick">
      Play {{ counted(FEWEST_GAMES_TO_PLACE - trend.accuracies.length, 'more game') }} at least halfway through the
      stock, and you will see what strength of program you play like.
    </p>
    <p v-else class="quiet">No programs have been measured in this game, so its accuracy has no yardstick.</p>
    <p v-if="trend.change">{{ changeText(trend.change) }}</p>
    <LineChart
      v-if="trend.accuracies.length > 1"
      :values="trend.accuracies"
      :step="10"
      :smoothing="5"
      :ends="['Accuracy of each game, with a running average', 'Latest']"
      :label="`Accuracy of each game, oldest first: ${trend.accuracies.map(Math.round).join(', ')}`"
    />
    <p v-else-if="trend.accuracies.length === 1" class="quiet">
      Accuracy so far: {{ Math.round(trend.accuracies[0]) }} of 100.
    </p>
    <p v-if="trend.games > LATEST_ANALYSED" class="quiet">Accuracy is from your latest {{ LATEST_ANALYSED }} games.</p>
  </li>
</template>

<style scoped>
.claim {
  margin-bottom: 0;
  font: 1.15rem/1.4 var(--serif);
}

.claim + p {
  margin-top: 0.2rem;
}
</style>
