// The kinds of practice that a review offers. A round lasts as long as the review, whichever tab is open.
import { shallowReactive, watch } from 'vue';
import { writeLogTo } from '../../../formats/write';
import { endOf } from '../../../game/tree';
import { endsPlan } from '../../../rules/play';
import { engineWorkers } from '../../workers/engine-workers';
import { askAnswer, complain } from '../../workers/live';
import { Practice, type PracticeKind, type Referee } from './practice';
import { decidingMoments, decisionsAt, everyMistake, type Question } from './questions';
import type { Review } from './review';
import { guessRuling, retryRuling } from './rulings';

export const PRACTICE_NAMES: Record<PracticeKind, string> = {
  guided: 'Guided review',
  mistakes: 'Retry every mistake',
  guess: 'Guess the plan',
};

const judgeRetry: Referee = async (question, { game, node }) => {
  const log = writeLogTo(game, node);
  const retry = await engineWorkers.hint.ask((engine) => engine.retry(log, question.from.ply, question.played));
  return retryRuling(retry, question, node);
};

/** A guess is judged once it is whole, since a word on the way would give the answer away. */
const judgeGuess: Referee = async ({ from }, { game, node }) => {
  if (!endsPlan(node)) return { outcome: 'unfinished', text: '', loss: 0 };
  return guessRuling(await askAnswer(game, node, from.ply));
};

export interface PracticeRounds {
  /** The round that the Practice tab shows. With none, it shows the choice. */
  current?: Practice;
  /** The latest round of each kind. */
  latest: Partial<Record<PracticeKind, Practice>>;
  /** The kind whose questions are being found, and the kind that turned out to have none. */
  preparing?: PracticeKind;
  empty?: PracticeKind;
  /** Opens a round, going on with the last of its kind if that is unfinished. */
  enter(kind: PracticeKind): Promise<void>;
  leave(): void;
}

async function questionsFor(kind: PracticeKind, review: Review): Promise<Question[]> {
  if (kind === 'guided') return decidingMoments(review);
  if (kind === 'mistakes') return everyMistake(review);
  const { game } = review.cursor;
  const log = writeLogTo(game, endOf(game.root));
  return decisionsAt(review, await engineWorkers.hint.ask((engine) => engine.decisions(log)));
}

const areSame = (some: readonly Question[], others: readonly Question[]): boolean =>
  some.length === others.length && some.every(({ from }, index) => from === others[index].from);

export function usePracticeRounds(review: Review): PracticeRounds {
  async function enter(kind: PracticeKind): Promise<void> {
    const { line } = review;
    review.open('practice');
    rounds.current = undefined;
    rounds.preparing = kind;
    const questions = await questionsFor(kind, review).catch(complain);
    if (rounds.preparing !== kind) return;
    rounds.preparing = undefined;
    if (!questions || line !== review.line) return;
    rounds.empty = questions.length === 0 ? kind : undefined;
    if (rounds.empty) return;
    const last = rounds.latest[kind];
    const goesOn = last && !last.isOver && areSame(last.questions, questions);
    const referee = kind === 'guess' ? judgeGuess : judgeRetry;
    rounds.current = goesOn ? last : Practice.of(kind, review.cursor.game, questions, referee);
    rounds.latest = { ...rounds.latest, [kind]: rounds.current };
  }

  function leave(): void {
    rounds.current = undefined;
  }

  const rounds = shallowReactive<PracticeRounds>({ latest: {}, enter, leave });
  // The questions of a round are tables of the main line.
  watch(
    () => review.line,
    () => {
      rounds.latest = {};
      leave();
    },
  );
  return rounds;
}
