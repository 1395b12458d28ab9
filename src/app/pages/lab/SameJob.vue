<script setup lang="ts">
// Black Widow's plan as a job for the stricter rules: how each would do it, if it can.
import { computed } from 'vue';
import type { Hint } from '../../../api/replies';
import { counted } from '../../../base/english';
import { readLine } from '../../../formats/read-line';
import { writeLogTo } from '../../../formats/write';
import { effectOf } from '../../../rules/effect';
import type { Move } from '../../../rules/move';
import { LIFTS } from '../../../rules/variant';
import { effectLabel } from '../../../wording/speech';
import { stepsOf } from '../../../wording/steps';
import type { Cursor } from '../../game/cursor';
import CardText from '../../ui/CardText.vue';
import StepList from '../../ui/StepList.vue';
import { engineWorkers } from '../../workers/engine-workers';
import { useLive } from '../../workers/live';

const { cursor, hint } = defineProps<{ cursor: Cursor; hint: Hint }>();
const emit = defineEmits<{ play: [at: number, line: readonly Move[]] }>();

const NO_WAY = {
  none: 'This rule cannot do it: no line gets there before some other card shows.',
  unknown: 'No way was found under this rule: a run will not lift, and there is no room to carry it.',
};

/** A plan that only deals is no job. */
const hasJob = computed(() => hint.plan.some((move) => move !== 'deal'));

const ways = useLive(
  () => (hasJob.value ? cursor.node : undefined),
  async (node) => {
    const log = writeLogTo(cursor.game, node);
    const line = readLine(node.position, hint.plan);
    const found = await engineWorkers.hint.ask((engine) => engine.sameJob(log, line));
    return found.map((moves, at) => {
      if (typeof moves === 'string') return { text: NO_WAY[moves] };
      // A carry goes on after the card beneath has turned, so it needs the table that knows that card.
      const table = { ...node.position, rules: { ...node.position.rules, lift: LIFTS[at].lift } };
      const text = `In ${counted(moves.length, 'move')}, it ${effectLabel(effectOf(table, moves))}.`;
      return { text, line: moves, steps: stepsOf(table, moves) };
    });
  },
);
</script>

<template>
  <section v-if="ways" aria-labelledby="same-job">
    <h2 id="same-job">The same job under each rule</h2>
    <p><CardText :text="`Black Widow’s plan ${hint.reason}. What does that take when less will lift?`" /></p>
    <div class="ways">
      <div v-for="({ text, line, steps }, at) in ways" :key="at" class="panel-box">
        <div class="row">
          <h3 class="grow">{{ LIFTS[at].name }}</h3>
          <button v-if="line" class="link" @click="emit('play', at, line)">Play this way</button>
        </div>
        <p><CardText :text /></p>
        <StepList v-if="steps" :steps :label="`The job under ${LIFTS[at].name}`" />
      </div>
    </div>
  </section>
</template>
