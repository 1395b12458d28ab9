<script setup lang="ts">
import { useRoute } from 'vue-router';
import { useOpener } from '../../opening/opener';
import TextFault from '../../opening/TextFault.vue';
import { usePageTitle } from '../../ui/page-title';
import { useFollowed } from '../../following/followed';
import { openingDraft } from '../../opening/draft';
import { useDraft } from '../../opening/draft-store';
import PositionForm from './PositionForm.vue';

usePageTitle('Enter a position');
const route = useRoute();
const opener = useOpener();
const followed = useFollowed();
const drafts = useDraft();

const clear = (): void => drafts.replace(openingDraft(drafts.draft.variant), 'The table is cleared.');
</script>

<template>
  <div class="page editor">
    <PositionForm
      v-model="drafts.draft"
      submit-label="Get a hint"
      :check-at-once="route.query.from !== undefined"
      @done="opener.follow"
    >
      <template #head>
        <h1>Enter a position</h1>
        <TextFault
          v-if="route.query.from === 'text' && opener.readings.length === 1"
          :reading="opener.readings[0]"
          in-editor
        />
        <p v-else class="intro">
          Or <RouterLink to="/review">use a screenshot</RouterLink
          ><template v-if="followed.game">, or <RouterLink to="/follow">go back to your game</RouterLink></template
          >.
        </p>
      </template>
      <button type="button" @click="clear">Clear</button>
    </PositionForm>
  </div>
</template>

<style scoped src="./editor.css" />
