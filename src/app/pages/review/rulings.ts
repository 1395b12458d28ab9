// The engine's replies about a try, as practice puts them to the reader.
import type { Answer, Retry } from '../../../api/answer';
import { type GameNode, lineTo } from '../../../game/tree';
import { moveText } from '../../../rules/move';
import { tableKey } from '../../../rules/position';
import { lossPoints, pointsText } from '../../../wording/loss-words';
import { endTable, movesIn } from './engine-lines';
import type { Question } from './questions';

export interface Ruling {
  /** `better`: it beats the game's line, but still gives up too much. */
  readonly outcome: Retry['outcome'];
  readonly text: string;
  readonly loss: number;
}

function endsLikeLineToLearn({ from, marked }: Question, end: GameNode): boolean {
  if (!marked) return false;
  const tried = lineTo(end)
    .slice(from.ply)
    .flatMap(({ action }) => (action ? moveText(action) : []));
  const keyOf = (line: readonly string[]): string =>
    `${tableKey(endTable(from.position, line))} ${line.at(-1) === 'deal'}`;
  return keyOf(tried) === keyOf(movesIn(marked.why.steps));
}

/** The line to learn may itself fall short of the engine's best. It is the answer that is shown, so it must pass. */
export function retryRuling({ outcome, text, loss, nudge }: Retry, question: Question, end: GameNode): Ruling {
  if (outcome === 'unfinished' || outcome === 'solved') return { outcome, text, loss };
  if (endsLikeLineToLearn(question, end)) {
    const more = `A harder line gains ${pointsText(lossPoints(loss))} more.`;
    return { outcome: 'solved', text: `Well found: that is the line to learn. ${more}`, loss };
  }
  return { outcome, text: nudge ? `${text} ${nudge}` : text, loss };
}

export function guessRuling({ sound, loss, why }: Answer): Ruling {
  if (sound) return { outcome: 'solved', text: 'That is as good as the engine’s plan, or very nearly.', loss };
  return { outcome: 'wrong', text: why, loss };
}
