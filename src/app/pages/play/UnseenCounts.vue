<script setup lang="ts">
import { computed } from 'vue';
import { rankLabel, rankOf, SET_SIZE } from '../../../rules/card';
import type { Position } from '../../../rules/position';
import { unseenCards } from '../../../rules/view';

const { position } = defineProps<{ position: Position }>();
const counts = computed(() => {
  const ranks = unseenCards(position).map(rankOf);
  return Array.from({ length: SET_SIZE }, (_, at) => ranks.filter((rank) => rank === at + 1).length);
});
</script>

<template>
  <div class="counts" role="group" aria-label="Unseen cards by rank" title="Unseen cards by rank">
    <dl>
      <div v-for="(count, at) in counts" :key="at">
        <dt>{{ rankLabel(at + 1) }}</dt>
        <dd>{{ count }}</dd>
      </div>
    </dl>
  </div>
</template>

<style scoped>
.counts {
  flex-basis: 100%;
  padding-block: 0.15rem;
  border-radius: var(--radius);
  background: var(--wash);
}

dl {
  display: grid;
  grid-template-columns: repeat(13, minmax(0, 1fr));
  margin: 0;
  font-size: 0.78em;
  line-height: 1.25;
  text-align: center;
}

dt {
  color: var(--quiet);
}

dd {
  margin: 0;
  font-weight: 600;
}
</style>
