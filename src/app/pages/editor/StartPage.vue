<script setup lang="ts">
// The editor on the first table of the game that is being followed.
import { ref } from 'vue';
import { useRouter } from 'vue-router';
import { sketchOf } from '../../../formats/sketch';
import type { Game } from '../../../game/tree';
import { usePageTitle } from '../../ui/page-title';
import { useFollowed } from '../../following/followed';
import { withVariant } from '../../opening/draft';
import PositionForm from './PositionForm.vue';

usePageTitle('Correct the first table');
const router = useRouter();
const followed = useFollowed();
const first = followed.game && sketchOf(followed.game.root.position);
const draft = ref(first && withVariant(first, first.variant));
if (!first) void router.replace('/editor');

function correct({ root }: Game): void {
  followed.correctStart(root.position);
  void router.push('/follow');
}
</script>

<template>
  <div class="page editor">
    <PositionForm v-if="draft" v-model="draft" submit-label="Use this table" check-at-once @done="correct">
      <template #head>
        <h1>Correct the first table</h1>
        <p class="intro">This is the table as it was at first. Your moves since then are kept, if they still hold.</p>
      </template>
      <RouterLink class="button" to="/follow">Cancel</RouterLink>
    </PositionForm>
  </div>
</template>

<style scoped src="./editor.css" />
