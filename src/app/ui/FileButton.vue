<script setup lang="ts">
// Chooses files. Wherever it stands, a picture or a recording goes to its reader, and is not passed on.
defineProps<{ multiple?: boolean; accept?: string }>();
const emit = defineEmits<{ files: [files: File[]] }>();

async function chosen(event: Event): Promise<void> {
  const input = event.target as HTMLInputElement;
  const files = [...(input.files ?? [])];
  // Cleared, so that choosing the same file again after correcting it still counts.
  input.value = '';
  const { opensAsScreen } = await import('../opening/screen-files');
  if (files.length > 0 && !(await opensAsScreen(files))) emit('files', files);
}
</script>

<template>
  <label class="button"><slot /><input class="unseen" type="file" :multiple :accept @change="chosen" /></label>
</template>
