<script setup lang="ts">
import { useRouter } from 'vue-router';
import FileButton from '../ui/FileButton.vue';

const { accept = 'image/*,video/*' } = defineProps<{ accept?: string }>();
const router = useRouter();

/** A file chooser lets the player pick any file, whatever it was asked to show. */
const openOther = async (files: File[]): Promise<void> => (await import('./dropped')).openFiles(files, router);
</script>

<template>
  <FileButton :accept @files="openOther"><slot>Open a screenshot</slot></FileButton>
</template>
