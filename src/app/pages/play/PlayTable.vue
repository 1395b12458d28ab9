<script setup lang="ts">
// The table as the player sees it: the cards, the tools, and whatever the coach, a hint or the outlook has to say.
import { type Component, computed, defineAsyncComponent, onMounted, shallowRef, useTemplateRef } from 'vue';
import { titleOf } from '../../../game/title';
import { type Move, sameMove } from '../../../rules/move';
import { isWon } from '../../../rules/position';
import BoardStage from '../../board/BoardStage.vue';
import type { Carrier } from '../../board/carrier';
import GameBoard from '../../board/GameBoard.vue';
import { useCoaching } from '../../storage/coaching';
import { useSettings } from '../../storage/settings';
import { afterPaint, laterComponent } from '../../ui/after-paint';
import IconButton from '../../ui/IconButton.vue';
import { onShortcut } from '../../ui/keys';
import { useCoach } from './coach';
import { useFocusKeeping } from './focus';
import { useHints } from './hints';
import { redoAt, undosAt } from './history';
import { useOutlook } from './outlook';
import { type CurrentGame, useTable } from './table';
import TableScore from './TableScore.vue';
import TableTools, { type Tool } from './TableTools.vue';
import { coachMessage, hintMessage, outlookMessage } from './messages';

const loadMessage = () => import('./TableMessage.vue');
const TableMessage = defineAsyncComponent(loadMessage);
const TableAids = laterComponent(() => import('./TableAids.vue'));
const loadSounds = () => import('./TableSounds.vue');
const TableSounds = defineAsyncComponent(loadSounds);
const loadReplies = () => import('./MessageReplies.vue');
const MessageReplies = defineAsyncComponent(loadReplies);
const LiveCount = defineAsyncComponent(() => import('./LiveCount.vue'));
const UnseenCounts = defineAsyncComponent(() => import('./UnseenCounts.vue'));

const { currentGame } = defineProps<{ currentGame: CurrentGame }>();
const emit = defineEmits<{ new: []; share: [] }>();
const { cursor, writer } = currentGame;
const table = useTable();
const { settings } = useSettings();

const isCoached = useCoaching();
const coach = useCoach(cursor, table, () => (isCoached.value ? settings.sight : undefined));
const hints = useHints(cursor, () => settings.sight, table.noteHint);
const outlook = useOutlook(cursor);

const carrier = shallowRef<Carrier>();
const banner = shallowRef<Component>();
async function loadParts(): Promise<void> {
  const [carrying, winning] = await Promise.all([import('../../board/carrier'), import('./WinBanner.vue')]);
  carrier.value = carrying.CARRIER;
  banner.value = winning.default;
}
// All that the cards do not need loads while the player looks at the deal. A fault can wait until they ask.
onMounted(() =>
  afterPaint().then(() =>
    Promise.allSettled([loadParts(), hints.prepare(), loadMessage(), loadReplies(), loadSounds()]),
  ),
);

const isFreshDeal = cursor.node.ply === 0;
const hasWon = computed(() => isWon(cursor.node.position));
const isLost = computed(() => outlook.value?.kind === 'lost' || outlook.value?.kind === 'looks-lost');
const isHeld = coach.isWaiting;
const checklist = `/learn/checklist?game=${cursor.node.position.rules.variant}`;
const review = computed(() => (cursor.node.ply > 0 ? `/review?id=${writer.id.value}` : '/review'));

const message = computed(() => {
  if (hints.shown.value && !isLost.value && !isHeld.value) return hintMessage(hints.shown.value, hints);
  if (coach.warning.value) return coachMessage(coach.warning.value, coach, hints);
  return outlook.value && outlookMessage(outlook.value, cursor, review.value, table.restart);
});

function move(...moves: Move[]): void {
  const advised = hints.advised.value;
  void coach.move(moves, advised && sameMove(advised, moves[0]));
}

const mayRetrace = computed(() => table.allowsUndo && !hasWon.value && !isHeld.value);
const undos = computed(() => (mayRetrace.value ? undosAt(cursor.node, table.drags) : 0));
const redoable = computed(() => (mayRetrace.value ? redoAt(cursor.node, table.drags) : []));
const canHint = computed(() => !hasWon.value && !isLost.value && (!isHeld.value || !!coach.warning.value?.steps));
const hintLabel = computed(() => {
  if (!canHint.value || !hints.shown.value) return 'Hint';
  return hints.shown.value.more ? 'More' : 'Hide hint';
});

const undo = (): void => (isHeld.value ? coach.dropHeld() : table.undo(undos.value));
const redo = (): void => table.play(redoable.value);
/** While the coach waits, the hint is the coach's. */
function hint(): void {
  const [reply] = isHeld.value ? (message.value?.replies ?? []) : [{ run: hints.press }];
  if (canHint.value && 'run' in reply) void reply.run();
}
const newDeal = (): void => emit('new');

const tools = computed(() => {
  const retracing: Tool[] = [
    { icon: 'undo', label: 'Undo', idle: !isHeld.value && undos.value === 0, run: undo },
    { icon: 'redo', label: 'Redo', idle: redoable.value.length === 0, run: redo },
  ];
  const others: Tool[] = [
    { icon: 'hint', label: hintLabel.value, idle: !canHint.value, run: hint },
    { icon: 'checklist', label: 'Checklist', to: checklist },
    { icon: 'deal', label: 'New deal', run: newDeal },
    { icon: 'review', label: 'Review', to: review.value },
  ];
  const first = table.allowsUndo ? retracing : [];
  // The tools in most use lie under the thumb.
  return settings.leftHanded ? [...first, ...others] : [...others.toReversed(), ...first];
});
onShortcut({
  u: undo,
  'mod+z': undo,
  r: redo,
  'mod+y': redo,
  'mod+shift+z': redo,
  h: hint,
  n: newDeal,
});

useFocusKeeping(useTemplateRef('root'), message, hasWon);
</script>

<template>
  <div ref="root" class="table" :class="{ won: hasWon, coached: isHeld && coach.warning.value }">
    <BoardStage fill compact :mirrored="settings.leftHanded" :note-share="0.32">
      <template #head>
        <div class="head">
          <h1>{{ titleOf(cursor.game) }}</h1>
          <TableScore :moves="cursor.node.ply" />
          <IconButton class="bare" icon="share" label="Share" @click="emit('share')" />
        </div>
      </template>
      <template #board="size">
        <div class="cards">
          <GameBoard
            v-bind="size"
            :cursor
            label="The table"
            featured
            :deals-in="isFreshDeal"
            :shown="coach.heldTable.value"
            :marks="message?.marks"
            :praise="coach.praise.value"
            :carrier
            :on-move="move"
          />
          <component :is="banner" v-if="hasWon && banner" :sets="cursor.node.position.collected" :review @new="newDeal">
            <TableScore :moves="cursor.node.ply" />
          </component>
        </div>
      </template>
      <template #controls>
        <LiveCount v-if="settings.liveCount && !hasWon" :node="cursor.node" :drags="table.drags" />
        <UnseenCounts v-if="settings.count" :position="cursor.node.position" />
        <TableTools :tools />
      </template>
      <div role="status"><TableMessage v-if="message" :message /></div>
      <TableAids v-if="!message" />
      <template #actions><MessageReplies v-if="message" :message /></template>
    </BoardStage>
    <TableSounds v-if="settings.sound" :cursor />
  </div>
</template>

<style scoped>
.table {
  max-width: 100rem;
  margin: 0.6rem auto 0;
}

.cards {
  position: relative;
}

.won :deep(.column) {
  visibility: hidden;
}

.head {
  display: grid;
  grid-template: 'title share' 'score share' / minmax(0, 1fr) auto;
  column-gap: 0.5rem;
  align-items: center;
}

h1 {
  grid-area: title;
  margin: 0;
  font-size: 1.15rem;
}

.head .score {
  grid-area: score;
  color: var(--quiet);
  font-size: 0.88em;
}

.head button {
  grid-area: share;
}

@media (max-width: 899px), (max-height: 480px) {
  .table {
    margin-top: 0.25rem;
  }

  h1 {
    font-size: 0.95rem;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .head button {
    min-height: 1.9rem;
  }
}

@media (max-width: 899px) and (min-height: 481px) {
  .head {
    grid-template: 'title score share' / minmax(0, 1fr) auto auto;
    margin: 0 -0.5rem -0.25rem 0;
  }
}

@media (max-height: 480px) {
  .table {
    margin-inline: calc(4px - var(--gutter));
  }

  h1 {
    font-size: 0.85rem;
  }

  /* The coach needs their room, and must be answered first. */
  .coached .tools {
    display: none;
  }
}
</style>
