<script setup lang="ts">
const { lesson } = defineProps<{ lesson: string }>();
</script>

<template>
  <RouterLink class="lesson-link" :to="`/learn/${lesson}`">
    <slot>Lesson: {{ lesson.replaceAll('-', ' ') }}</slot>
  </RouterLink>
</template>
