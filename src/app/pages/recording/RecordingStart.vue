<script setup lang="ts">
// The way in, and the games of the last recording.
import { computed } from 'vue';
import { clockText } from '../../../base/clock';
import { counted } from '../../../base/english';
import { readLog } from '../../../formats/read';
import { gameName } from '../../following/revise';
import PictureButton from '../../opening/PictureButton.vue';
import { useRecording } from '../../opening/recording-store';
import { doubtsIn, momentsOf } from './moments';

const WAYS = [
  ['iPhone, iPad', 'Open Control Centre and tap the round Record button. The video goes to Photos.'],
  ['Android', 'Swipe down twice from the top, and tap Screen record.'],
  ['Windows', 'Press Windows + Alt + R in the game. The video goes to Videos, then Captures.'],
  ['Mac', 'Press Shift + Command + 5, and choose Record Entire Screen.'],
];

const store = useRecording();
const canWatch = navigator.mediaDevices?.getDisplayMedia !== undefined;
const rows = computed(() =>
  store.games.map((recorded) => {
    const game = readLog(recorded.log);
    return { recorded, name: gameName(game.root.position.rules), doubts: doubtsIn(momentsOf(recorded, game)).length };
  }),
);
</script>

<template>
  <div class="page">
    <h1>{{ store.refusal ? 'This recording cannot be read' : 'Review a game from another app' }}</h1>
    <p v-if="store.refusal" class="fault" role="alert">{{ store.refusal }}</p>
    <p v-else-if="rows.length === 0" class="lead">
      Record your screen while you play, and choose the video here. It stays on this device.
    </p>
    <template v-else>
      <h2>Your last recording</h2>
      <p v-if="store.recording?.warning" class="callout warning">{{ store.recording.warning }}</p>
      <ul class="plain lined">
        <li v-for="{ recorded, name, doubts } in rows" :key="recorded.time">
          <p class="row">
            <span class="grow">
              <strong>{{ name }}</strong>
              <span class="quiet">
                · {{ counted(recorded.moves.length, 'move') }}, from {{ clockText(recorded.time) }}</span
              >
            </span>
            <RouterLink v-if="doubts > 0" class="button primary" :to="{ query: { game: recorded.time } }">
              Check {{ counted(doubts, 'doubt') }}
            </RouterLink>
            <button :class="{ primary: doubts === 0 }" @click="store.review(recorded)">
              {{ recorded.moves.length > 0 ? 'Review' : 'Get a hint' }}
            </button>
          </p>
          <p v-if="recorded.warning" class="callout warning">{{ recorded.warning }}</p>
        </li>
      </ul>
    </template>
    <p class="row">
      <PictureButton accept="video/*" :class="{ primary: store.refusal || rows.length === 0 }"
        >Choose a recording</PictureButton
      >
      <button v-if="canWatch" @click="store.watch">Watch me play</button>
    </p>
    <p v-if="canWatch" class="quiet">
      Watch me play reads your game’s window while you play, with hints if you want them.
    </p>
    <h2>How to record your screen</h2>
    <ul class="plain lined">
      <li v-for="[system, way] in WAYS" :key="system">
        <strong>{{ system }}.</strong> {{ way }}
      </li>
    </ul>
    <p class="quiet">Start before your first move, and keep the whole table in view. Play as you always do.</p>
  </div>
</template>
