<script setup lang="ts">
import { COURSE } from 'virtual:course';
import { computed, useTemplateRef, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { CHECKLIST_WORDS, checklistOf } from '../../../lessons/checklist';
import { pathGameOf } from '../../../lessons/path';
import { methodFor } from '../../../method/method';
import { rulesOf, VARIANT_IDS } from '../../../rules/variant';
import { useSettings } from '../../storage/settings';
import VariantSelect from '../../ui/VariantSelect.vue';

const route = useRoute();
const router = useRouter();
const { settings } = useSettings();
const list = useTemplateRef('list');

const game = computed({
  get: () => VARIANT_IDS.find((id) => id === route.query.game) ?? settings.variant,
  set: (chosen) => void router.replace({ query: { ...route.query, game: chosen } }),
});
const checklist = computed(() => checklistOf(methodFor(rulesOf(game.value))));
const ownLesson = computed(() => COURSE.find(({ players }) => players === pathGameOf(game.value)));

watch([list, () => route.query.rule], () => list.value?.querySelector('.asked')?.scrollIntoView({ block: 'nearest' }), {
  flush: 'post',
});
const print = (): void => window.print();
</script>

<template>
  <div class="row controls">
    <VariantSelect v-model="game" />
    <button @click="print">Print</button>
  </div>
  <section class="checklist">
    <h2>The rules for {{ rulesOf(game).name }}</h2>
    <ol ref="list">
      <li
        v-for="{ id, name, sentence } in checklist.rules"
        :key="id"
        :class="{ asked: id === route.query.rule }"
        :aria-current="id === route.query.rule"
      >
        <strong>{{ name }}.</strong> {{ sentence }}
      </li>
    </ol>
    <table class="points">
      <thead>
        <tr>
          <th scope="col">Points for</th>
          <th scope="col">Count</th>
          <th scope="col">Deal’s count</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ id, name, sentence, count, dealCount } in checklist.terms" :key="id">
          <th scope="row">
            {{ name }} <small>{{ sentence }}</small>
          </th>
          <td>{{ count }}</td>
          <td>{{ dealCount }}</td>
        </tr>
      </tbody>
    </table>
    <p class="words">
      <template v-for="[word, meaning] in CHECKLIST_WORDS" :key="word">
        A <strong>{{ word }}</strong> {{ `${meaning} ` }}
      </template>
    </p>
  </section>
  <nav class="row" aria-label="Where to go on">
    <RouterLink v-if="ownLesson" class="button primary" :to="`/learn/${ownLesson.slug}`">{{
      ownLesson.title
    }}</RouterLink>
    <RouterLink class="button" :class="{ primary: !ownLesson }" to="/play">Play a game</RouterLink>
    <RouterLink class="button" to="/learn/glossary">The words, with boards</RouterLink>
  </nav>
</template>

<style scoped>
.controls {
  align-items: end;
  justify-content: space-between;
  font: 1rem var(--sans);
}

h2 {
  margin-top: 1em;
}

ol {
  margin: 0;
  padding: 0;
  list-style-position: inside;
  line-height: 1.4;
}

li {
  margin-inline: -0.6rem;
  padding: 0.35rem 0.6rem;
  scroll-margin-block: 2rem;
}

.asked {
  border-radius: var(--radius);
  background: var(--accent-wash);
  box-shadow: inset 4px 0 var(--accent);
}

.words {
  font-size: 0.95rem;
}

@media print {
  .controls {
    display: none;
  }
}
</style>
