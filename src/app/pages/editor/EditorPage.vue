<script setup lang="ts">
import { storeToRefs } from 'pinia';
import { useRoute, useRouter } from 'vue-router';
import type { Game } from '../../../game/tree';
import { useInbox } from '../../opening/inbox';
import TextFault from '../../opening/TextFault.vue';
import { usePageTitle } from '../../ui/page-title';
import { useFollowed } from '../follow/followed';
import { openingDraft } from './draft';
import { useDraft } from './draft-store';
import PositionForm from './PositionForm.vue';

usePageTitle('Enter a position');
const route = useRoute();
const router = useRouter();
const inbox = useInbox();
const followed = useFollowed();
const drafts = useDraft();
const { draft } = storeToRefs(drafts);

const clear = (): void => drafts.replace(openingDraft(draft.value.variant), 'The table is cleared.');

function follow(game: Game): void {
  followed.begin(game);
  void router.push('/follow');
}
</script>

<template>
  <div class="page editor">
    <h1>Enter a position</h1>
    <TextFault
      v-if="route.query.from === 'text' && inbox.arrivals.length === 1"
      :arrival="inbox.arrivals[0]"
      in-editor
    />
    <p v-else class="intro">
      Stuck in another app, or with real cards? Enter what you can see, and play on with hints. You can also
      <RouterLink to="/review">paste it as text</RouterLink
      ><template v-if="followed.game">, or <RouterLink to="/follow">go back to your game</RouterLink></template
      >.
    </p>
    <PositionForm
      v-model="draft"
      submit-label="Get a hint"
      :check-at-once="route.query.from !== undefined"
      @done="follow"
    >
      <button type="button" @click="clear">Clear</button>
    </PositionForm>
  </div>
</template>

<style scoped src="./editor.css" />
