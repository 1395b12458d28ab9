<script setup lang="ts">
import { computed, useTemplateRef } from 'vue';
import { endOf } from '../../../game/tree';
import { readGames } from '../../../formats/read-games';
import { tagValue } from '../../../game/tags';
import { titleOf } from '../../../game/title';
import type { SpinneretError } from '../../../base/error';
import { counted } from '../../../base/english';
import FileButton from '../../ui/FileButton.vue';
import { usePageTitle } from '../../ui/page-title';
import ReadingList from '../../opening/ReadingList.vue';
import { useOpener } from '../../opening/opener';
import { useFollowed } from '../../following/followed';
import { useReplays } from '../../content/replays';

const PLACEHOLDER = ['Column 1: x x x x x 9S 8H', 'Column 2: x x x x KC', '…', '4 deals left', '', '1 to 5'].join('\n');

usePageTitle('Review');
const opener = useOpener();
const box = useTemplateRef('box');
const followed = useFollowed();
const files = useReplays();
const replays = computed(() =>
  files.value.map(({ name, text }) => {
    const [{ game }] = readGames(text);
    const facts = game
      ? [game.root.position.rules.name, counted(endOf(game.root).ply, 'move'), tagValue(game.tags, 'Player')]
      : [];
    return { name, title: game ? titleOf(game) : name, facts: facts.filter(Boolean).join(' · ') };
  }),
);

/** Selects the word at fault. */
function point({ line = 1, column = 1 }: SpinneretError): void {
  const lines = (box.value?.value ?? '').split('\n');
  const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, column - 1);
  box.value?.focus();
  box.value?.setSelectionRange(start, start + (/^\S*/.exec(box.value.value.slice(start, start + 40))?.[0].length ?? 0));
}
</script>

<template>
  <div class="page">
    <h1>Review a game</h1>
    <p class="lead">
      Paste a screenshot, a position, a game or a link. Or drop a file anywhere: a log, a spreadsheet’s CSV, a PySolFC
      or KPat save, or a Solvitaire deal.
    </p>
    <form @submit.prevent="opener.openText">
      <textarea
        ref="box"
        v-model="opener.text"
        class="log"
        rows="6"
        aria-label="Log"
        spellcheck="false"
        :placeholder="PLACEHOLDER"
        autocapitalize="off"
      />
      <p class="row">
        <button class="primary">Open</button>
        <FileButton multiple @files="opener.openFiles($event)">Choose files</FileButton>
        <RouterLink class="button" to="/recording">Use a screen recording</RouterLink>
        <RouterLink class="button" to="/editor">Enter a position</RouterLink>
        <RouterLink v-if="followed.game" class="button" to="/follow">Go back to your game</RouterLink>
      </p>
    </form>
    <ReadingList @point="point" />
    <h2>Recorded games</h2>
    <ul class="plain lined">
      <li v-for="{ name, title, facts } in replays" :key="name">
        <RouterLink :to="`/review/${encodeURIComponent(name)}`"
          ><strong>{{ title }}</strong></RouterLink
        >
        <div class="quiet">{{ facts }}</div>
      </li>
    </ul>
    <p>Games from our table are in your <RouterLink to="/library">library</RouterLink>.</p>
  </div>
</template>
