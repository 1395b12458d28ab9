<script setup lang="ts">
defineProps<{ multiple?: boolean }>();
const emit = defineEmits<{ files: [files: File[]] }>();

function chosen(event: Event): void {
  const input = event.target as HTMLInputElement;
  const files = [...(input.files ?? [])];
  // Cleared, so that choosing the same file again after correcting it still counts.
  input.value = '';
  if (files.length > 0) emit('files', files);
}
</script>

<template>
  <label class="button"><slot /><input class="unseen" type="file" :multiple @change="chosen" /></label>
</template>
