<script setup lang="ts">
// The table of a followed game, with the engine's plan beside it. The player makes each move here and in their own game.
import { computedAsync } from '@vueuse/core';
import { computed, nextTick, shallowRef, watch } from 'vue';
import { useRouter } from 'vue-router';
import { counted } from '../../../base/english';
import { missingCount } from '../../../formats/missing-cards';
import { endOf, type Game, type GameNode, lastStanding } from '../../../game/tree';
import type { Card } from '../../../rules/card';
import type { Move } from '../../../rules/move';
import { type FaceUp, isWon } from '../../../rules/position';
import BoardStage from '../../board/BoardStage.vue';
import GameBoard from '../../board/GameBoard.vue';
import { namingWith } from '../../board/naming';
import RevealSheet from '../../board/RevealSheet.vue';
import { Cursor } from '../../game/cursor';
import CardText from '../../ui/CardText.vue';
import { onShortcut } from '../../ui/keys';
import CardSheet from './CardSheet.vue';
import CorrectionSheet from './CorrectionSheet.vue';
import { useFollowed } from '../../following/followed';
import { gameName } from '../../following/revise';
import PictureButton from '../../opening/PictureButton.vue';
import { usePlan } from '../../following/followed-plan';
import PlanNote from '../../following/PlanNote.vue';
import UndoSheet from './UndoSheet.vue';
import { moveToCopy } from '../../following/words';

type Sheet = { kind: 'undo'; move: GameNode } | { kind: 'card'; piece: FaceUp } | { kind: 'corrections' };

const { game } = defineProps<{ game: Game }>();
const router = useRouter();
const followed = useFollowed();
// It says only whether the game came from a picture, which the table need not wait for.
const picture = computedAsync(async () => (await import('../../opening/picture-store')).usePicture());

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

const { view, showNext } = usePlan(() => (followed.isPlanHidden ? undefined : cursor.value));
const nextMove = computed(() => view.value?.walk.next);
const rest = computed(() => view.value?.walk.place?.rest ?? []);

function make(move: Move | undefined): void {
  if (!move || cursor.value.refuses(move)) return;
  const { shown } = namingWith(position.value, move, new Map());
  if (shown) followed.play(move, shown);
  else followed.ask(move);
}

/** Only a plan's last move can show a new card, so the others need no asking. */
async function makeAll(): Promise<void> {
  for (const move of rest.value) {
    make(move);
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
      <GameBoard v-bind="size" :cursor :marks="view?.walk.marks" label="Your game" @move="make" />
    </template>
    <template #controls>
      <button class="control" :aria-disabled="!lastStanding(end)" @click="undo">Undo</button>
      <button class="control" @click="open({ kind: 'corrections' })">Correct</button>
      <PictureButton class="control">Picture</PictureButton>
      <button class="control" @click="review">Review</button>
      <RouterLink class="button control" to="/editor">New</RouterLink>
    </template>
    <p v-if="isWon(position)" class="callout good">You have won. The game is in your library.</p>
    <template v-else>
      <p v-if="followed.isPlanHidden">The plan is hidden. Make your own moves here, or open a later picture.</p>
      <PlanNote
        v-else
        :view
        :next-move="nextMove && moveToCopy(position, nextMove)"
        @other="showNext"
        @hide="followed.hidePlan(true)"
      />
      <p v-if="picture?.isFollowed" class="quiet">
        Read from your picture, as {{ gameName(position.rules) }}. <RouterLink to="/picture">Check it</RouterLink>
      </p>
      <p v-if="missing > 0" class="quiet">
        With {{ counted(missing, 'card') }} missing there is no win chance.
        <RouterLink to="/editor/start">Correct the first table</RouterLink>
      </p>
    </template>
    <template #actions>
      <button v-if="isWon(position)" class="primary grow" @click="review">See how you played</button>
      <button v-else-if="followed.isPlanHidden" @click="followed.hidePlan(false)">Show the plan</button>
      <template v-else>
        <button class="primary grow" :aria-disabled="!nextMove" @click="make(nextMove)">Make this move</button>
        <button v-if="rest.length > 1" @click="makeAll">Make all {{ rest.length }}</button>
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
    <p v-else class="after"><PictureButton>Read the row from a screenshot</PictureButton></p>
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
    :is-from-picture="picture?.isFollowed ?? false"
    :game
    @rename="open({ kind: 'card', piece: $event })"
    @strike="followed.strike"
    @lift="followed.correctLift"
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
  padding-inline: 0;
  font-size: 0.9em;
}

/* Five buttons share one line beside the table. */
.sideways :deep(.stage-controls) {
  gap: 2px;
}
</style>
