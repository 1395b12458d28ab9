<script setup lang="ts">
import type { IconName } from '../../ui/icons';
import IconSign from '../../ui/IconSign.vue';

export interface Tool {
  readonly icon: IconName;
  readonly label: string;
  /** It looks disabled, but keeps the focus. */
  readonly idle?: boolean;
  /** It is a button or a link. */
  readonly run?: () => unknown;
  readonly to?: string;
}

defineProps<{ tools: readonly Tool[] }>();
</script>

<template>
  <div class="tools">
    <div>
      <template v-for="{ icon, label, idle, run, to } in tools" :key="icon">
        <RouterLink v-if="to" class="button" :to><IconSign :icon />{{ label }}</RouterLink>
        <button v-else :aria-disabled="idle || undefined" @click="run"><IconSign :icon />{{ label }}</button>
      </template>
    </div>
  </div>
</template>

<style scoped>
.tools {
  flex: 1;
  container-type: inline-size;
}

.tools > div {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(0, 1fr));
  gap: 3px;
}

button,
.button {
  flex-direction: column;
  gap: 1px;
  min-height: 2.9rem;
  padding: 0.1rem 0;
  font-size: 0.72rem;
  line-height: 1.2;
}

@container (max-width: 18.4rem) {
  .tools > div {
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }
}

@media (min-width: 900px) {
  .tools > div {
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.35rem;
  }

  button,
  .button {
    min-height: 3.3rem;
    font-size: 0.8rem;
  }
}

@media (max-height: 480px) {
  button,
  .button {
    min-height: 2.3rem;
    padding: 0;
    font-size: 0.66rem;
  }
}
</style>
