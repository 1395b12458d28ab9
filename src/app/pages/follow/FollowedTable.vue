<script setup lang="ts">
// The table of a followed game, with the engine's plan beside it. The player makes each move here and in their own game.
import { computed, nextTick, shallowRef, watch } from 'vue';
import { useRouter } from 'vue-router';
import { counted } from '../../../base/english';
import { missingCount } from '../../../formats/missing-cards';
import { readAction } from '../../../formats/read';
import { endOf, type Game, type GameNode, lastStanding } from '../../../game/tree';
import type { Card } from '../../../rules/card';
import type { Move } from '../../../rules/move';
import { type FaceUp, isWon } from '../../../rules/position';
import BoardStage from '../../board/BoardStage.vue';
import GameBoard from '../../board/GameBoard.vue';
import { arrowsFor, type Marks } from '../../board/marks';
import { namingWith } from '../../board/naming';
import RevealSheet from '../../board/RevealSheet.vue';
import { Cursor } from '../../game/cursor';
import CardText from '../../ui/CardText.vue';
import { onShortcut } from '../../ui/keys';
import CardSheet from './CardSheet.vue';
import CorrectionSheet from './CorrectionSheet.vue';
import { useFollowed } from '../../following/followed';
import { usePlan } from './followed-plan';
import PlanNote from './PlanNote.vue';
import UndoSheet from './UndoSheet.vue';
import { moveToCopy } from './words';

type Sheet = { kind: 'undo'; move: GameNode } | { kind: 'card'; piece: FaceUp } | { kind: 'corrections' };

const { game } = defineProps<{ game: Game }>();
const router = useRouter();
const followed = useFollowed();
const { view, showNext } = usePlan(() => game);

const end = computed(() => endOf(game.root));
const position = computed(() => end.value.position);
const missing = computed(() => missingCount(position.value));
const cursor = computed(() => {
  const atEnd = Cursor.on(game);
  atEnd.node = end.value.parent ?? end.value;
  // Coming from the move before, it tells a screen reader of the last move.
  if (end.value.parent) atEnd.goTo(end.value);
  return atEnd;
});

/** A sheet belongs to one state of the game, so any change closes it, even one from another tab. */
const sheet = shallowRef<Sheet>();
function open(next?: Sheet): void {
  sheet.value = next;
}
watch(
  () => game,
  () => open(),
);

const nextMove = computed(() => {
  const text = view.value?.left.at(0);
  return text ? (readAction(position.value, text) as Move) : undefined;
});
const marks = computed((): Marks => ({
  arrows: arrowsFor(nextMove.value),
  deal: nextMove.value?.kind === 'deal' ? 'better' : undefined,
}));

function make(move: Move | undefined): void {
  if (!move || cursor.value.refuses(move)) return;
  const { shown } = namingWith(position.value, move, new Map());
  if (shown) followed.play(move, shown);
  else followed.ask(move);
}

/** Only a plan's last move can show a new card, so the others need no asking. */
async function makeAll(): Promise<void> {
  for (const text of view.value?.left ?? []) {
    make(readAction(position.value, text) as Move);
    await nextTick();
  }
}

function undo(): void {
  const move = lastStanding(end.value);
  if (move?.fresh && move.revealed) open({ kind: 'undo', move });
  else followed.undo();
}

function rename(piece: FaceUp, card: Card): void {
  if (card !== piece.card) followed.correctCard(piece.id, card);
  open();
}

async function review(): Promise<void> {
  await router.push({ path: '/review', query: { id: await followed.keep() } });
}

onShortcut({ n: () => make(nextMove.value), u: undo, 'mod+z': undo });
</script>

<template>
  <BoardStage fill :note-share="0.27">
    <template #board="size">
      <GameBoard v-bind="size" :cursor :marks label="Your game" @move="make" />
    </template>
    <template #controls>
      <button class="control" :aria-disabled="!lastStanding(end)" @click="undo">Undo</button>
      <button class="control" @click="open({ kind: 'corrections' })">Correct</button>
      <button class="control" @click="review">Review</button>
      <RouterLink class="button control" to="/editor">New</RouterLink>
    </template>
    <p v-if="isWon(position)" class="callout good">You have won. The game is in your library.</p>
    <template v-else>
      <PlanNote :view :next-move="nextMove && moveToCopy(position, nextMove)" @other="showNext" />
      <p v-if="missing > 0" class="quiet">
        With {{ counted(missing, 'card') }} missing there is no win chance.
        <RouterLink to="/editor/start">Correct the first table</RouterLink>
      </p>
    </template>
    <template #actions>
      <button v-if="isWon(position)" class="primary grow" @click="review">See how you played</button>
      <template v-else>
        <button class="primary grow" :aria-disabled="!nextMove" @click="make(nextMove)">Make this move</button>
        <button v-if="view && view.left.length > 1" @click="makeAll">Make all {{ view.left.length }}</button>
      </template>
    </template>
  </BoardStage>

  <RevealSheet
    v-if="followed.asked"
    :position
    :move="followed.asked"
    :suggested="followed.entries"
    @entered="followed.enter"
    @named="followed.play(followed.asked, $event)"
    @close="followed.ask()"
  >
    <p v-if="followed.asked.kind !== 'deal'" class="quiet after">
      <CardText :text="`After ${moveToCopy(position, followed.asked)}.`" />
    </p>
  </RevealSheet>
  <UndoSheet
    v-else-if="sheet?.kind === 'undo'"
    :move="sheet.move"
    @undo="followed.undo"
    @strike="followed.strike(sheet.move)"
    @rename="open({ kind: 'card', piece: $event })"
    @close="open()"
  />
  <CardSheet
    v-else-if="sheet?.kind === 'card'"
    :game
    :piece="sheet.piece"
    @named="rename(sheet.piece, $event)"
    @close="open()"
  />
  <CorrectionSheet
    v-else-if="sheet"
    :game
    @rename="open({ kind: 'card', piece: $event })"
    @strike="followed.strike"
    @close="open()"
  />
</template>

<style scoped>
.after {
  margin: -0.3rem 0 0.5rem;
}

.control {
  flex: 1 1 auto;
  max-width: 8rem;
  padding-inline: 0.15rem;
  font-size: 0.9em;
}
</style>
