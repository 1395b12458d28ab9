// The rounds of practice that a review offers, and how each is scored.
import * as v from 'valibot';
import { computed, type Ref, shallowReactive, watch } from 'vue';
import { sum } from '../../../../base/numbers';
import { writeLogTo } from '../../../../formats/write';
import { endOf } from '../../../../game/tree';
import { type Try, UNTRIED } from '../../../../practice/try';
import { tableKey } from '../../../../rules/position';
import { lossPoints } from '../../../../wording/loss-words';
import { kept, keptTry } from '../../../practice/kept';
import { useSettings } from '../../../storage/settings';
import { engineWorkers } from '../../../workers/engine-workers';
import { complain } from '../../../workers/live';
import type { Judging } from '../report/judging';
import { decidingMoments, decisionsAt, everyMistake, type ReviewQuestion } from './questions';
import type { Review } from '../review';

const KINDS = ['guided', 'mistakes', 'guess'] as const;
export type PracticeKind = (typeof KINDS)[number];

export const FULL_SCORE = 10;

/** A line scores full marks, less one for each point of win chance that it gives up. */
export const scoreFor = (loss: number | undefined): number =>
  loss === undefined ? 0 : Math.max(0, FULL_SCORE - lossPoints(loss));

/** A series of questions, and how far the player has got. All of it outlasts a reload. */
export class ReviewRound {
  readonly kind: PracticeKind;
  readonly questions: readonly ReviewQuestion[];
  readonly tries: readonly Ref<Try>[];
  /** The question in hand. Past the last, the round is over. */
  readonly index: Ref<number>;

  constructor(kind: PracticeKind, gameId: string, questions: readonly ReviewQuestion[]) {
    this.kind = kind;
    this.questions = questions.map((question) => ({ ...question, id: `${kind} ${gameId} ${question.id}` }));
    this.tries = this.questions.map(({ id }) => keptTry(id));
    this.index = kept(`round ${kind} ${gameId}`, v.number(), 0);
  }

  /** Undefined when the round is over. */
  get question(): ReviewQuestion | undefined {
    return this.questions[this.index.value];
  }

  goTo(index: number): void {
    this.index.value = index;
  }

  restart(): void {
    for (const tried of this.tries) tried.value = UNTRIED;
    this.goTo(0);
  }

  /** For each question, whether it was solved with no help. A guess has only one try. */
  get solved(): boolean[] {
    const counts = ({ result, isSolved, help }: Try): boolean =>
      this.kind === 'guess' ? result === 'right' : isSolved === true && !help;
    return this.tries.map((tried) => counts(tried.value));
  }

  get solvedCount(): number {
    return this.solved.filter(Boolean).length;
  }

  get score(): number {
    return sum(this.tries.map((tried) => scoreFor(tried.value.loss)));
  }
}

export interface PracticeRounds {
  /** The round that the Practice tab shows. With none, it shows the choice. */
  current?: ReviewRound;
  /** The latest round of each kind. */
  latest: Partial<Record<PracticeKind, ReviewRound>>;
  /** The kind whose questions are being found. */
  preparing?: PracticeKind;
  /** Opens a round, going on with the last of its kind if that is unfinished. */
  enter(kind: PracticeKind): Promise<void>;
  leave(): void;
}

async function questionsFor(kind: PracticeKind, review: Review): Promise<ReviewQuestion[]> {
  if (kind === 'guided') return decidingMoments(review);
  if (kind === 'mistakes') return everyMistake(review);
  const { game } = review.cursor;
  const log = writeLogTo(game, endOf(game.root));
  const { sight } = useSettings().settings;
  return decisionsAt(review, await engineWorkers.hint.ask((engine) => engine.realChoices(log, sight)), sight);
}

export function usePracticeRounds(review: Review, judging: Pick<Judging, 'state'>): PracticeRounds {
  /** The questions are tables of the main line, so a game with another main line has other rounds. */
  const gameId = computed(() => {
    const { line } = review;
    return [line.length, ...[line[0], line[line.length - 1]].map(({ position }) => tableKey(position))].join(' ');
  });
  const openKind = computed(() => kept(`practice ${gameId.value}`, v.picklist([...KINDS, 'none']), 'none'));

  async function open(kind: PracticeKind): Promise<void> {
    const { line } = review;
    rounds.current = undefined;
    rounds.preparing = kind;
    const questions = await questionsFor(kind, review).catch(complain);
    if (rounds.preparing !== kind) return;
    rounds.preparing = undefined;
    if (!questions || line !== review.line) return;
    const round = new ReviewRound(kind, gameId.value, questions);
    rounds.latest = { ...rounds.latest, [kind]: round };
    if (questions.length > 0) rounds.current = round;
    openKind.value.value = kind;
  }

  async function enter(kind: PracticeKind): Promise<void> {
    review.open('practice');
    await open(kind);
    if (!rounds.current?.question) rounds.current?.restart();
  }

  function leave(): void {
    rounds.current = undefined;
    openKind.value.value = 'none';
  }

  const rounds = shallowReactive<PracticeRounds>({ latest: {}, enter, leave });
  watch(gameId, () => Object.assign(rounds, { current: undefined, latest: {} }));
  // After a reload, the round that was open comes back as soon as its questions are known.
  watch(
    () => judging.state === 'done',
    (isWhole) => {
      const kind = openKind.value.value;
      if (isWhole && !rounds.current && kind !== 'none') void open(kind);
    },
  );
  return rounds;
}
