<script setup lang="ts">
import { computed } from 'vue';
import { counted, listed } from '../../../base/english';
import { rulesOf } from '../../../rules/variant';
import { useProgress } from '../../storage/progress';
import { useSettings } from '../../storage/settings';
import { useDigests } from '../../training/digest-store';
import { keepDigestsFresh } from '../../training/own-games';
import { usePageTitle } from '../../ui/page-title';
import VariantSelect from '../../ui/VariantSelect.vue';
import { costliestHabit } from './habit';
import HabitCard from './HabitCard.vue';
import { measuresOf } from './sight';
import SightCard from './SightCard.vue';

usePageTitle('Progress');
const { settings } = useSettings();
const store = useProgress();
const digested = useDigests();
const catchingUp = keepDigestsFresh(() => digested.isRead);

const digests = computed(() => digested.held.digests.filter(({ variant }) => variant === settings.variant));
const measures = computed(() => measuresOf(digests.value, store.progress.firstTries, settings.variant));
const habit = computed(() => costliestHabit(digests.value));
const gamesPlayed = computed(() => [...new Set(digested.held.digests.map(({ variant }) => rulesOf(variant).name))]);
</script>

<template>
  <div class="page progress">
    <div class="row top">
      <h1>Progress</h1>
      <VariantSelect v-model="settings.variant" />
    </div>
    <SightCard v-if="measures.now" :now="measures.now" :before="measures.before" />
    <section v-else-if="digested.isRead" class="panel-box">
      <h2>Your sight</h2>
      <p>
        Your sight is how many <RouterLink to="/learn/run-moves">run moves</RouterLink> you see as one step. The further
        you see, the more you win. A game or two, or about fifteen puzzles, will measure it.
      </p>
      <p v-if="digests.length === 0 && gamesPlayed.length > 0">
        Your games so far are of {{ listed(gamesPlayed) }}. Choose that game above to see them.
      </p>
    </section>
    <HabitCard v-if="habit" :habit />
    <p v-else-if="digested.isRead" class="row">
      <RouterLink class="button primary" to="/train">Solve puzzles</RouterLink>
      <RouterLink class="button" :to="`/play?variant=${settings.variant}`">Play a game</RouterLink>
      <RouterLink to="/library">Import games</RouterLink>
    </p>
    <div role="status">
      <p v-if="catchingUp.fault" class="fault">{{ catchingUp.fault }}</p>
      <p v-else-if="catchingUp.left > 0" class="quiet">Reading {{ counted(catchingUp.left, 'more game') }}…</p>
    </div>
  </div>
</template>

<style scoped>
.progress {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.5rem;
  padding-block: clamp(0.5rem, 6vh - 1.6rem, 2rem) 0;
}

.top {
  flex-wrap: nowrap;
  justify-content: space-between;
}

.top :deep(.field) {
  display: flex;
  gap: 0.5rem;
  align-items: center;
  min-width: 0;
  margin: 0;
}

.top :deep(select) {
  min-width: 0;
  max-width: 11rem;
}

h1,
h2,
p {
  margin: 0;
}

h1 {
  flex: none;
  font-size: 1.5rem;
}

section p {
  margin-top: 0.4rem;
}

.panel-box {
  padding: 0.65rem 0.8rem;
}
</style>
