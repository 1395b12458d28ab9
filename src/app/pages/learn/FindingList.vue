<script setup lang="ts">
// What `spinneret check` would say of a teacher's files.
import type { FileFinding } from '../../../lessons/content-faults';

defineProps<{ findings: readonly FileFinding[] }>();

const MOST_SHOWN = 20;
</script>

<template>
  <ul v-if="findings.length > 0" class="plain" aria-label="Faults">
    <li
      v-for="({ path, line = 1, column = 1, message, isWarning }, at) in findings.slice(0, MOST_SHOWN)"
      :key="at"
      :class="isWarning ? 'callout warning' : 'fault'"
    >
      {{ path }}:{{ line }}:{{ column }}: {{ isWarning ? 'warning: ' : '' }}{{ message }}
    </li>
    <li v-if="findings.length > MOST_SHOWN" class="fault">
      And {{ findings.length - MOST_SHOWN }} more: <code>spinneret check</code> lists them all.
    </li>
  </ul>
</template>
