<script setup lang="ts">
import { watchImmediate } from '@vueuse/core';
import { onUnmounted } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { useFollowed } from '../../following/followed';
import { usePicture } from '../../opening/picture-store';
import PictureButton from '../../opening/PictureButton.vue';
import { opensAsScreen, screenKindOf } from '../../opening/screen-files';
import { usePageTitle } from '../../ui/page-title';
import PictureCheck from './PictureCheck.vue';

usePageTitle('A picture');
const route = useRoute();
const router = useRouter();
const picture = usePicture();
const followed = useFollowed();

/** Takes the picture or recording that another app has shared, from where the service worker in `build/pwa.ts` left it. */
async function openShared(): Promise<void> {
  picture.status = { kind: 'busy', text: 'Reading the picture…' };
  const shared = await window.caches?.match('share', { cacheName: 'shared-picture' });
  const file = await shared?.blob();
  await Promise.all([window.caches?.delete('shared-picture'), router.replace('/picture')]);
  if (file && (await screenKindOf(file)) === 'recording') {
    picture.status = undefined;
    await opensAsScreen([new File([file], 'recording', { type: file.type })]);
  } else if (file) await picture.open(file, '/');
  else picture.status = { kind: 'refused', text: 'No picture was shared.' };
}
watchImmediate(
  () => route.query.shared,
  (shared) => shared && openShared(),
);
onUnmounted(() => {
  if (picture.status?.kind !== 'busy') picture.status = undefined;
});
</script>

<template>
  <div v-if="picture.status?.kind === 'busy'" class="page">
    <h1>{{ picture.status.text }}</h1>
    <progress class="meter" :value="picture.status.share ?? 0" :aria-label="picture.status.text" />
    <p class="quiet">The picture stays on this device.</p>
  </div>
  <div v-else-if="picture.status?.kind === 'no-line'" class="page">
    <h1>Is this a new game?</h1>
    <p role="alert">No legal moves were found from the game that you are following to this picture.</p>
    <p class="row">
      <button class="primary" @click="picture.finish(true)">Start a new game from it</button>
      <button @click="picture.status = undefined">Check the picture</button>
      <RouterLink class="button" to="/follow" replace>Go back to your game</RouterLink>
    </p>
    <p class="quiet">If it is the same game, a card may be wrong, or too many moves lie between the two tables.</p>
  </div>
  <PictureCheck v-else-if="picture.opened && !picture.status" :key="picture.opened.id" v-model="picture.opened.check" />
  <div v-else class="page">
    <h1>{{ picture.status ? 'This picture cannot be read' : 'Open a screenshot' }}</h1>
    <p v-if="picture.status" class="fault" role="alert">{{ picture.status.text }}</p>
    <p v-else class="lead">Paste, drop or choose a picture of the whole table.</p>
    <p class="row">
      <PictureButton class="primary">Choose a picture</PictureButton>
      <RouterLink class="button" to="/editor">Open the editor</RouterLink>
      <RouterLink v-if="followed.game" class="button" to="/follow">Go back to your game</RouterLink>
    </p>
  </div>
</template>
