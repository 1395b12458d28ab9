<script setup lang="ts">
import { useTemplateRef } from 'vue';
import { useRoute } from 'vue-router';
import IconButton from './IconButton.vue';

const emit = defineEmits<{ open: [sheet: 'help' | 'settings']; skip: [] }>();
const route = useRoute();
const menu = useTemplateRef('menu');

const SECTIONS = [
  { label: 'Learn', paths: ['/learn'] },
  { label: 'Train', paths: ['/train'] },
  { label: 'Play', paths: ['/play'] },
  { label: 'Review', paths: ['/review', '/editor', '/follow', '/picture'] },
  { label: 'Lab', paths: ['/lab'] },
  { label: 'Library', paths: ['/library'] },
  { label: 'Progress', paths: ['/progress'] },
];
const ICON = './icon.svg';

const isHere = (paths: string[]): boolean => paths.some((path) => route.path.startsWith(path));
</script>

<template>
  <header>
    <button class="skip" @click="emit('skip')">Skip to the page</button>
    <RouterLink to="/" class="brand" aria-label="Spinneret"
      ><img :src="ICON" alt="" /><span>Spinneret</span></RouterLink
    >
    <nav class="tabs" aria-label="Sections">
      <RouterLink v-for="{ label, paths } in SECTIONS" :key="label" :to="paths[0]" :class="{ here: isHere(paths) }">
        {{ label }}
      </RouterLink>
    </nav>
    <IconButton class="bare tool" icon="help" label="Help" @click="emit('open', 'help')" />
    <IconButton class="bare tool" icon="settings" label="Settings" @click="emit('open', 'settings')" />
    <IconButton class="bare opener" icon="menu" label="Menu" popovertarget="site-menu" />
    <nav id="site-menu" ref="menu" class="menu" popover aria-label="Menu" @click.capture="menu?.hidePopover()">
      <RouterLink v-for="{ label, paths } in SECTIONS" :key="label" :to="paths[0]" :class="{ here: isHere(paths) }">
        {{ label }}
      </RouterLink>
      <hr />
      <button @click="emit('open', 'settings')">Settings</button>
      <button @click="emit('open', 'help')">Help</button>
    </nav>
  </header>
</template>

<style scoped>
header {
  display: flex;
  align-items: center;
  height: var(--header);
  padding: 0 calc(var(--gutter) - 0.5rem) 0 var(--gutter);
  border-bottom: 1px solid var(--rule);
  container-type: inline-size;
}

a {
  display: flex;
  align-items: center;
  color: inherit;
  text-decoration: none;
}

.brand {
  gap: 0.5rem;
  font: 600 1.25rem var(--serif);
}

.brand img {
  width: 1.6rem;
  height: 1.6rem;
}

.tabs {
  display: flex;
  flex: 1;
  align-self: stretch;
  margin-left: 1.5rem;
}

.tabs a {
  padding: 2px 0.75rem 0;
  border-bottom: 2px solid transparent;
  color: var(--quiet);
  font-size: 0.92rem;
  font-weight: 500;
  outline-offset: -4px;
}

.tabs a:hover,
.tabs .here {
  color: var(--ink);
}

.tabs .here {
  border-color: var(--accent);
}

.skip {
  position: absolute;
  z-index: 1;
}

.skip:not(:focus) {
  translate: 0 -4rem;
}

header .opener {
  display: none;
}

.menu {
  inset: var(--header) 0.5rem auto auto;
  max-height: calc(100dvh - var(--header) - 0.5rem);
}

/* The widths are in rem, so that large text moves sections into the menu just as a narrow screen does. */
@container (max-width: 48rem) {
  .brand span {
    display: none;
  }

  .tabs {
    justify-content: space-evenly;
    margin-left: 0.3rem;
  }

  .tabs a {
    padding-inline: 0.4rem;
  }
}

@container (max-width: 34rem) {
  .tabs a:nth-child(n + 6),
  header .tool {
    display: none;
  }

  header .opener {
    display: inline-flex;
  }
}

@container (max-width: 20.5rem) {
  .tabs a:nth-child(n + 5) {
    display: none;
  }
}

@container (max-width: 17.5rem) {
  .tabs a:not(.here) {
    display: none;
  }
}
</style>
