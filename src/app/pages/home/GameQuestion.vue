<script setup lang="ts">
import { rulesOf, type VariantId } from '../../../rules/variant';
import { useSettings } from '../../storage/settings';

const emit = defineEmits<{ answered: [] }>();
const { settings } = useSettings();

/** The games that the course has a path for. Settings has all the others. */
const GAMES: Partial<Record<VariantId, string>> = {
  spider: 'Four suits',
  'spider-2': 'Two suits',
  'spider-1': 'One suit',
  tarantula: 'Tarantula',
  'black-widow': 'Black Widow',
  spiderette: 'Spiderette',
};
const games = { ...GAMES, [settings.variant]: GAMES[settings.variant] ?? rulesOf(settings.variant).name };

function answer(knowsRules: boolean): void {
  settings.knowsRules = knowsRules;
  emit('answered');
}
</script>

<template>
  <div class="panel-box">
    <fieldset>
      <legend>Which game do you play?</legend>
      <label v-for="(name, variant) in games" :key="variant" class="button">
        <input v-model="settings.variant" class="unseen" type="radio" name="game" :value="variant" />{{ name }}
      </label>
    </fieldset>
    <fieldset class="answers">
      <legend>Do you know the rules?</legend>
      <button class="primary" @click="answer(true)">I know the rules</button>
      <button @click="answer(false)">Teach me the rules</button>
    </fieldset>
  </div>
</template>

<style scoped>
fieldset {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(max(5.4rem, 30%), 1fr));
  gap: 0.35rem;
  min-width: 0;
  margin: 0;
  padding: 0;
  border: 0;
}

legend {
  margin-bottom: 0.3rem;
  padding: 0;
  font: 600 1rem var(--sans);
}

.answers {
  margin-top: 0.8rem;
}

.button,
button {
  position: relative;
  padding-inline: 0.2rem;
}

.button:has(:checked) {
  border-color: var(--accent);
  background: var(--accent-wash);
  box-shadow: inset 0 0 0 1px var(--accent);
  font-weight: 600;
}
</style>
