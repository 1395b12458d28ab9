<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue';
import { useRouter } from 'vue-router';
import { endOf, type Game } from '../../game/tree';
import { readGames } from '../../formats/read';
import { tagValue } from '../../game/tags';
import { titleOf } from '../../game/title';
import type { SpinneretError } from '../../base/error';
import { counted } from '../../base/english';
import FileButton from '../ui/FileButton.vue';
import { faultText } from '../ui/notices';
import { usePageTitle } from '../ui/page-title';
import { reviewOf, useInbox } from './inbox';
import { useReplays } from '../pages/review/replays';

const PAGE = 50;

usePageTitle('Review');
const router = useRouter();
const inbox = useInbox();
const box = useTemplateRef('box');
const shown = ref(PAGE);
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

const view = (game: Game): unknown => router.push(reviewOf(game));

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
    <p class="lead">Paste a log, or drop a file anywhere: a log, a PySolFC or KPat save, or a Solvitaire deal.</p>
    <form @submit.prevent="inbox.openText(router)">
      <textarea
        ref="box"
        v-model="inbox.text"
        class="log"
        rows="6"
        aria-label="Log"
        spellcheck="false"
        :placeholder="'[Variant &quot;spider&quot;]\n[Deal &quot;1234&quot;]\n\n1-8 3-6 deal'"
      />
      <p class="row">
        <button class="primary">Open</button>
        <FileButton multiple @files="inbox.openFiles($event, router)">Choose files</FileButton>
        <RouterLink class="button" to="/editor">Enter a position</RouterLink>
      </p>
    </form>
    <ul v-if="inbox.arrivals.length > 0" class="plain lined arrivals" aria-live="polite">
      <li v-for="({ game, error, file }, at) in inbox.arrivals.slice(0, shown)" :key="at">
        <div v-if="error" class="fault">
          <p>{{ faultText(file, error) }}</p>
          <div class="row">
            <button v-if="error.line && inbox.text" @click="point(error)">Show the place</button>
            <button v-if="game" @click="view(game)">View up to move {{ endOf(game.root).ply }}</button>
          </div>
        </div>
        <template v-else>
          <button class="link" @click="view(game)">{{ titleOf(game) }}</button>
          <span class="quiet"> · {{ counted(endOf(game.root).ply, 'move') }} {{ file }}</span>
        </template>
      </li>
      <li v-if="inbox.arrivals.length > shown"><button @click="shown += PAGE">Show more</button></li>
    </ul>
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
