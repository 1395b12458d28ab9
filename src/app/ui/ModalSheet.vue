<script setup lang="ts">
import { onBeforeUnmount, onMounted, useId, useTemplateRef } from 'vue';
import IconButton from './IconButton.vue';

defineProps<{ title: string }>();
const emit = defineEmits<{ close: [] }>();
const dialog = useTemplateRef('dialog');
const heading = useTemplateRef('heading');
const id = useId();

onMounted(() => {
  dialog.value?.showModal();
  // The browser scrolls to the first control, which may be the last thing in a long sheet. Start at the top instead.
  if (dialog.value?.scrollTop) {
    heading.value?.focus();
    dialog.value.scrollTop = 0;
  }
});
// Closing, and not just removing, hands the focus back to where it was.
onBeforeUnmount(() => dialog.value?.close());

/** The second click of a double click was meant for whatever opened the sheet. */
const onBackdrop = ({ detail }: MouseEvent): unknown => detail < 2 && emit('close');
</script>

<template>
  <dialog ref="dialog" :aria-labelledby="id" @cancel.prevent="emit('close')" @click.self="onBackdrop" @keydown.stop>
    <div class="sheet">
      <h2 :id="id" ref="heading" tabindex="-1">{{ title }}</h2>
      <slot />
      <IconButton class="bare close" icon="close" label="Close" @click="emit('close')" />
    </div>
  </dialog>
</template>

<style scoped>
dialog {
  width: 34rem;
  max-width: calc(100vw - 1rem);
  padding: 0;
  border: 1px solid var(--rule);
  border-radius: 12px;
  color: var(--ink);
  background: var(--panel);
  box-shadow: 0 16px 48px #0005;
  font: 1rem/1.5 var(--sans);
}

dialog::backdrop {
  background: #0007;
}

.sheet {
  position: relative;
  padding: 1.1rem var(--gutter) 1.25rem;
}

h2 {
  margin: 0 2.25rem 0.75rem 0;
  outline: none;
}

.close {
  position: absolute;
  top: 0.75rem;
  right: 0.5rem;
}
</style>
