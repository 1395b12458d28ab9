<script setup lang="ts">
defineProps<{ label: string; title: string }>();
</script>

<template>
  <li class="panel-box tile">
    <p class="eyebrow">{{ label }}</p>
    <h2>{{ title }}</h2>
    <p class="grow"><slot /></p>
    <div class="row"><slot name="actions" /></div>
  </li>
</template>

<style scoped>
.tile {
  display: flex;
  flex-direction: column;
}

h2 {
  margin-bottom: 0;
  overflow-wrap: anywhere;
}

.grow {
  margin: 0.35rem 0 0.8rem;
  color: var(--quiet);
}
</style>
