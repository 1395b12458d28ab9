<script setup lang="ts">
import { useRoute } from 'vue-router';
import IconButton from './IconButton.vue';

const emit = defineEmits<{ open: [sheet: 'help' | 'settings']; skip: [] }>();
const route = useRoute();

const SECTIONS = [
  { label: 'Learn', paths: ['/learn', '/drill'] },
  { label: 'Play', paths: ['/play'] },
  { label: 'Review', paths: ['/review', '/editor'] },
  { label: 'Lab', paths: ['/lab'] },
  { label: 'Library', paths: ['/library'] },
];
const icon = './icon.svg';
</script>

<template>
  <header>
    <button class="skip" @click="emit('skip')">Skip to the page</button>
    <RouterLink to="/" class="brand" aria-label="Spinneret"
      ><img :src="icon" alt="" /><span>Spinneret</span></RouterLink
    >
    <nav aria-label="Sections">
      <RouterLink
        v-for="{ label, paths } in SECTIONS"
        :key="label"
        :to="paths[0]"
        :class="{ here: paths.some((path) => route.path.startsWith(path)) }"
      >
        {{ label }}
      </RouterLink>
    </nav>
    <IconButton class="bare" icon="help" label="Help" @click="emit('open', 'help')" />
    <IconButton class="bare" icon="settings" label="Settings" @click="emit('open', 'settings')" />
  </header>
</template>

<style scoped>
header {
  display: flex;
  align-items: center;
  height: 3rem;
  padding: 0 calc(var(--gutter) - 0.5rem) 0 var(--gutter);
  border-bottom: 1px solid var(--rule);
}

a {
  display: flex;
  align-items: center;
  color: inherit;
  text-decoration: none;
}

.brand {
  gap: 0.5rem;
  font: 600 1.2rem var(--serif);
}

.brand img {
  width: 1.6rem;
  height: 1.6rem;
}

nav {
  display: flex;
  flex: 1;
  align-self: stretch;
  margin-left: 1.5rem;
}

nav a {
  padding: 2px 0.75rem 0;
  border-bottom: 2px solid transparent;
  color: var(--quiet);
  font-size: 0.95rem;
  font-weight: 500;
  outline-offset: -4px;
}

nav a:hover,
nav .here {
  color: var(--ink);
}

nav .here {
  border-color: var(--accent);
}

.skip {
  position: absolute;
  z-index: 1;
}

.skip:not(:focus) {
  translate: 0 -4rem;
}

@media (max-width: 620px) {
  .brand span {
    display: none;
  }

  nav {
    justify-content: space-evenly;
    margin-left: 0.2rem;
  }

  nav a {
    padding-inline: 0.25rem;
    font-size: 0.85rem;
  }
}

@media (max-height: 480px) {
  header {
    height: 2.3rem;
  }
}
</style>
