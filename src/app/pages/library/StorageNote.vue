<script setup lang="ts">
import { onMounted, ref } from 'vue';
import { askToKeepStorage, isStorageKept } from '../../storage/games/persistence';

const isKept = ref<boolean>();
const wasRefused = ref(false);

onMounted(async () => {
  isKept.value = await isStorageKept();
});

async function ask(): Promise<void> {
  isKept.value = await askToKeepStorage();
  wasRefused.value = !isKept.value;
}
</script>

<template>
  <p v-if="isKept" class="quiet">This browser has agreed to keep your games until you delete them.</p>
  <p v-else-if="isKept === false" class="callout">
    This browser has not promised to keep your games, and Safari clears a site after a week without a visit. Export them
    now and then.
    <span v-if="wasRefused" role="status"
      >It was asked, and said no. Adding Spinneret to your home screen may help.</span
    >
    <button v-else class="link" @click="ask">Ask it to keep them</button>
  </p>
</template>
