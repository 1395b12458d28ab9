<script setup lang="ts">
// A number of cards. While the field is empty for the sake of typing another, the old number stands.
const count = defineModel<number>({ required: true });

function read({ target, type }: Event): void {
  const { value } = target as HTMLInputElement;
  if (value || type === 'change') count.value = Number(value);
}
</script>

<template>
  <input :value="count" type="number" inputmode="numeric" min="0" @input="read" @change="read" />
</template>
