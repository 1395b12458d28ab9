<script setup lang="ts">
// What the review would say of the moves just played in the watched window. It cannot hold a move back, as at our table.
import { stretchTo } from '../../../game/stretch';
import { type GameNode, isUndo } from '../../../game/tree';
import { analyse } from '../../practice/analyse';
import CardText from '../../ui/CardText.vue';
import { useLive } from '../../workers/live';

const { end } = defineProps<{ end: GameNode }>();

const answer = useLive(
  () => (end.parent && !isUndo(end) ? end : undefined),
  async (node) => analyse(node, node.ply - 1 - stretchTo(node.parent!).length, {}),
);
</script>

<template>
  <div aria-live="polite">
    <p v-if="answer?.why" class="callout warning">
      <strong>Move {{ answer.why.from + 1 }}:</strong> <CardText :text="answer.why.text" />
    </p>
    <p v-else class="quiet">The coach speaks when a move could have been better.</p>
  </div>
</template>
