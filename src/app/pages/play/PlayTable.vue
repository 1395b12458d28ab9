<script setup lang="ts">
// The table as the player sees it: the cards, the tools, and whatever the coach, a hint or the outlook has to say.
import { computed, useTemplateRef } from 'vue';
import { titleOf } from '../../../game/title';
import { lastStanding } from '../../../game/tree';
import { sameMove, UNDO } from '../../../rules/move';
import { isWon } from '../../../rules/position';
import BoardStage from '../../board/BoardStage.vue';
import GameBoard from '../../board/GameBoard.vue';
import { useSettings } from '../../storage/settings';
import IconButton from '../../ui/IconButton.vue';
import { onShortcut } from '../../ui/keys';
import { useCarrying } from './carrying';
import { useCoach } from './coach';
import { useFocusKeeping } from './focus';
import { useHints } from './hints';
import { redoAt } from './redo';
import { useOutlook } from './outlook';
import { useSounds } from './sounds';
import { type CurrentGame, useTable } from './table';
import TableAids from './TableAids.vue';
import TableScore from './TableScore.vue';
import TableMessage from './TableMessage.vue';
import TableTools, { type Tool } from './TableTools.vue';
import { coachMessage, hintMessage, outlookMessage } from './messages';
import MessageReplies from './MessageReplies.vue';
import UnseenCounts from './UnseenCounts.vue';
import WinBanner from './WinBanner.vue';

const { currentGame } = defineProps<{ currentGame: CurrentGame }>();
const emit = defineEmits<{ new: []; share: [] }>();
const { cursor, writer } = currentGame;
const table = useTable();
const { settings } = useSettings();

const coach = useCoach(cursor, () => settings.coach, table.noteHint);
const hints = useHints(cursor, table.noteHint);
const outlook = useOutlook(cursor);
useSounds(cursor, () => settings.sound);

const isFreshDeal = cursor.node.ply === 0;
const hasWon = computed(() => isWon(cursor.node.position));
const isLost = computed(() => outlook.value !== undefined && outlook.value.kind !== 'certain');
const isHeld = computed(() => coach.heldTable.value !== undefined);
const review = computed(() => (cursor.node.ply > 0 ? `/review?id=${writer.id.value}` : '/review'));
const aids = computed(() => ({ carry: settings.carry }));

const message = computed(() => {
  if (coach.warning.value) return coachMessage(coach.warning.value, coach, hints);
  if (hints.shown.value && !isLost.value) return hintMessage(hints.shown.value);
  return outlook.value && outlookMessage(outlook.value, cursor, review.value);
});

const move = useCarrying(
  cursor,
  () => settings.carry,
  (made) => {
    const advised = hints.shown.value?.walk?.next;
    return coach.move(made, advised && sameMove(advised, made));
  },
);

const canUndo = computed(() => !hasWon.value && (isHeld.value || lastStanding(cursor.node) !== undefined));
const redoable = computed(() => (hasWon.value || isHeld.value ? undefined : redoAt(cursor.node)));
const canHint = computed(() => !hasWon.value && !isLost.value && !isHeld.value && !coach.warning.value);
const hintLabel = computed(() => {
  if (!canHint.value || !hints.shown.value) return 'Hint';
  return hints.shown.value.hasMore ? 'More' : 'Hide hint';
});

function undo(): void {
  if (isHeld.value) coach.dropHeld();
  else if (canUndo.value) cursor.act(UNDO);
}
const redo = (): unknown => redoable.value && cursor.act(redoable.value);
const hint = (): unknown => canHint.value && hints.press();
const newDeal = (): void => emit('new');

const tools = computed((): Tool[] => [
  { icon: 'undo', label: 'Undo', idle: !canUndo.value, run: undo },
  { icon: 'redo', label: 'Redo', idle: !redoable.value, run: redo },
  { icon: 'hint', label: hintLabel.value, idle: !canHint.value, run: hint },
  { icon: 'restart', label: 'Restart', idle: cursor.node.ply === 0, run: () => table.restart() },
  { icon: 'deal', label: 'New deal', run: newDeal },
]);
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
  <div ref="root" class="table" :class="{ won: hasWon, coached: coach.warning.value }">
    <BoardStage fill compact :note-share="0.36">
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
            :aids
            :on-move="move"
          />
          <WinBanner v-if="hasWon" :sets="cursor.node.position.collected" :review @new="newDeal">
            <TableScore :moves="cursor.node.ply" />
          </WinBanner>
        </div>
      </template>
      <template #controls>
        <UnseenCounts v-if="settings.count" :position="cursor.node.position" />
        <TableTools :tools :review />
      </template>
      <div role="status"><TableMessage v-if="message" :message /></div>
      <TableAids v-if="!message" />
      <template #actions><MessageReplies v-if="message" :message /></template>
    </BoardStage>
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
