<script setup lang="ts">
import type { GameNode } from '../../../../game/tree';
import { useNotices } from '../../../ui/notices';
import type { Review } from '../review';
import { removeVariation } from '../lines/variations';

/** `departure` is the first move off the main line. */
const { review, departure } = defineProps<{ review: Review; departure: GameNode }>();
const notices = useNotices();

function remove(): void {
  const restore = removeVariation(review.cursor);
  notices.say({ text: 'The variation is deleted.', action: { label: 'Undo', run: restore } });
}
</script>

<template>
  <div class="callout">
    A variation from move {{ departure.ply }}. It is not part of the game.
    <div class="row links">
      <button class="link" @click="review.visit(review.line[departure.ply])">Back to the game</button>
      <button class="link" @click="review.cursor.owner.promote(review.cursor.node)">Make it the main line</button>
      <button class="link" @click="remove">Delete it</button>
    </div>
  </div>
</template>
