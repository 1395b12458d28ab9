<script setup lang="ts">
// One rule's name, win chance and best plan in brief. Where only one board shows, it is the button that picks it.
import { computed } from 'vue';
import type { Hint } from '../../../api/replies';
import { capitalised, counted, percent } from '../../../base/english';
import { LIFTS } from '../../../rules/variant';
import CardText from '../../ui/CardText.vue';
import { engineFault } from '../../workers/engine-workers';

const {
  hint = undefined,
  result = undefined,
  pressed = undefined,
  ...props
} = defineProps<{
  at: number;
  hint?: Hint;
  /** How the engine's game on this board ended. */
  result?: string;
  /** It has just refused a move that another rule allows. */
  refuses: boolean;
  isRacing: boolean;
  /** Undefined where it is no button. */
  pressed?: boolean;
}>();

const verdict = computed(() => {
  if (props.refuses) return 'does not allow that move';
  if (result) return result;
  if (props.isRacing) return 'playing…';
  return hint?.reason ?? (engineFault.value ? '' : 'thinking…');
});
/** Plans that do the same are told apart by their lengths. */
const length = computed(() => (hint?.plan.length && verdict.value === hint.reason ? hint.plan.length : undefined));
</script>

<template>
  <component :is="pressed === undefined ? 'div' : 'button'" class="verdict" :aria-pressed="pressed">
    <strong>{{ LIFTS[at].name }}</strong>
    <span class="takes">lifts {{ LIFTS[at].takes }}</span>
    <span class="chance">
      <template v-if="hint && hint.winChance !== null && !result">
        <b>{{ percent(hint.winChance) }}</b> to win
      </template>
    </span>
    <span class="plan" :class="{ refuses }">
      <b v-if="length" class="length">{{ counted(length, 'move') }}:{{ ' ' }}</b>
      <CardText :text="length ? verdict : capitalised(verdict)" />
    </span>
  </component>
</template>

<style scoped>
.verdict {
  display: grid;
  grid-template: 'name takes chance' auto 'plan plan plan' 1fr / auto 1fr auto;
  gap: 0 0.5rem;
  align-items: baseline;
  font-size: 0.9rem;
  font-weight: 400;
  text-align: left;
}

strong {
  grid-area: name;
  font: 600 1.15rem/1.4 var(--serif);
}

.takes {
  grid-area: takes;
  color: var(--quiet);
}

.chance {
  grid-area: chance;
  min-height: 1lh;
}

.plan {
  grid-area: plan;
}

.length {
  color: var(--accent);
  font-size: 1.15em;
}

.refuses {
  color: var(--warn);
  font-weight: 600;
}

button.verdict {
  grid-template: 'name' auto 'chance' auto 'plan' 1fr / minmax(0, 1fr);
  padding: 0.3rem 0.45rem;
  font-size: 0.78rem;
  line-height: 1.25;
}

button strong {
  font-size: 0.98rem;
  line-height: 1.25;
}

button .takes {
  display: none;
}

button .plan {
  min-height: 3lh;
}

[aria-pressed='true'] {
  border-color: var(--accent);
  background: var(--accent-wash);
  box-shadow: inset 0 -3px var(--accent);
}

@media (max-height: 480px) {
  button.verdict {
    grid-template: 'name chance' auto 'plan plan' 1fr / minmax(0, 1fr) auto;
  }

  button .plan {
    min-height: 0;
  }
}
</style>
