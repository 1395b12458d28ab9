// The rounds of practice that a review offers, and what each counts.
import * as v from 'valibot';
import { computed, type Ref, shallowReactive, watch } from 'vue';
import { writeLogTo } from '../../../../formats/write';
import { endOf } from '../../../../game/tree';
import type { Sight } from '../../../../method/method';
import { type Try, UNTRIED } from '../../../../practice/try';
import { tableKey } from '../../../../rules/position';
import { kept, keptTry } from '../../../practice/kept';
import { engineWorkers } from '../../../workers/engine-workers';
import { complain } from '../../../workers/live';
import { useNotices } from '../../../ui/notices';
import type { Standard } from '../report/judging';
import type { Review } from '../review';
import { guessesAt, retriesAt, retryId, type ReviewQuestion } from './questions';

const KINDS = ['moments', 'marks', 'guess'] as const;
export type PracticeKind = (typeof KINDS)[number];

const isSolvedAlone = ({ isSolved, help }: Try): boolean => isSolved === true && !help;

/** A series of questions, and how far the player has got. All of it outlasts a reload. */
export class ReviewRound {
  readonly kind: PracticeKind;
  readonly questions: readonly ReviewQuestion[];
  readonly tries: readonly Ref<Try>[];
  /** The question in hand. Past the last, the round is over. */
  readonly index: Ref<number>;

  constructor(kind: PracticeKind, gameId: string, questions: readonly ReviewQuestion[]) {
    this.kind = kind;
    this.questions = questions.map((question) => ({ ...question, id: `${gameId} ${question.id}` }));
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

  /** How many were solved with no help. A guess has only one try. */
  get score(): number {
    const counts = (tried: Try): boolean => (this.kind === 'guess' ? tried.result === 'right' : isSolvedAlone(tried));
    return this.tries.filter((tried) => counts(tried.value)).length;
  }
}

export interface PracticeRounds {
  /** The round that is open, or has just ended. */
  current?: ReviewRound;
  /** The kind whose questions are being found. */
  preparing?: PracticeKind;
  /** Opens a round, going on with the last of its kind if that is unfinished. */
  enter(kind: PracticeKind): Promise<void>;
  /** Opens the round of the costliest moments at the one with this move. */
  tryMoment(ply: number): Promise<void>;
  /** Whether the player has found a better line than this marked move, with no help. */
  isSolved(ply: number): boolean;
  leave(): void;
}

async function questionsFor(kind: PracticeKind, review: Review, sight: Sight): Promise<ReviewQuestion[]> {
  if (kind === 'marks') return retriesAt(review, review.line);
  if (kind === 'moments')
    return retriesAt(review, review.analysis?.report.moments.map(({ move }) => review.line[move]) ?? []);
  const { game } = review.cursor;
  const log = writeLogTo(game, endOf(game.root));
  return guessesAt(review, await engineWorkers.hint.ask((engine) => engine.realChoices(log, sight)), sight);
}

export function usePracticeRounds(review: Review, standard: Readonly<Ref<Standard>>): PracticeRounds {
  /** Another main line, or another standard, has other marks and so other rounds. */
  const gameId = computed(() => {
    const { line } = review;
    const ends = [line[0], line[line.length - 1]].map(({ position }) => tableKey(position));
    return [standard.value.level, standard.value.sight, line.length, ...ends].join(' ');
  });
  const openKind = computed(() => kept(`practice ${gameId.value}`, v.picklist([...KINDS, 'none']), 'none'));

  /** Undefined if there is nothing to ask, or if the reader has gone on to something else meanwhile. */
  async function open(kind: PracticeKind): Promise<ReviewRound | undefined> {
    const id = gameId.value;
    rounds.preparing = kind;
    const questions = await questionsFor(kind, review, standard.value.sight).catch(complain);
    if (rounds.preparing !== kind) return undefined;
    rounds.preparing = undefined;
    if (!questions || id !== gameId.value || !review.showsSummary) return undefined;
    if (questions.length === 0) {
      useNotices().say({ text: 'This game has no table with a real choice.' });
      return undefined;
    }
    openKind.value.value = kind;
    rounds.current = new ReviewRound(kind, id, questions);
    review.open('practice');
    return rounds.current;
  }

  async function enter(kind: PracticeKind): Promise<void> {
    const round = await open(kind);
    if (!round?.question) round?.restart();
  }

  async function tryMoment(ply: number): Promise<void> {
    const round = await open('moments');
    round?.goTo(round.questions.findIndex(({ nodes }) => nodes[0].ply === ply));
  }

  function leave(): void {
    rounds.current = undefined;
    openKind.value.value = 'none';
    review.open('report');
  }

  const isSolved = (ply: number): boolean => isSolvedAlone(keptTry(`${gameId.value} ${retryId(ply)}`).value);

  const rounds = shallowReactive<PracticeRounds>({ enter, tryMoment, isSolved, leave });
  watch(gameId, () => Object.assign(rounds, { current: undefined }));
  // After a reload, the round that was open comes back as soon as its questions are known.
  watch(
    () => review.isJudged && review.tab === 'practice',
    (isWanted) => {
      const kind = openKind.value.value;
      if (isWanted && !rounds.current && kind !== 'none') void open(kind);
    },
    { immediate: true },
  );
  return rounds;
}
