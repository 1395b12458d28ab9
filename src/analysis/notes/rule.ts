// What every kind of note is made of.
import type { Adviser } from '../../engine/adviser';
import type { CountName } from '../../rules/counts';
import type { MovesFrom } from '../../rules/line';
import type { FaceUp } from '../../rules/position';
import type { Choice } from '../judge';
import type { PlayedStretch } from '../played-stretch';
import type { Idea } from '../reasons/idea';
import type { Reason } from '../reasons/reason';
import type { Trap } from '../traps';

/** All that is known of a stretch by the time that notes are made. */
export interface NotedStretch extends PlayedStretch {
  readonly adviser: Adviser;
  /** The win chance before each choice, by its index, and after the last. */
  readonly chances: readonly (number | null)[];
  readonly reasons: ReadonlyMap<Choice, Reason>;
  readonly traps: readonly Trap[];
}

/** One note. `on` and `from` are places in the stretch. */
export interface NoteFinding<Detail> {
  readonly on: number;
  readonly cards: readonly FaceUp[];
  /** A better line that bears the note out, and the table from which it starts. */
  readonly line?: MovesFrom & { readonly from: number };
  /** What its sentence needs. */
  readonly detail: Detail;
}

export interface NoteRule<Detail> {
  readonly lesson: string;
  /** It finds fault, so its move is never called best. */
  readonly blames: boolean;
  /** A reason with one of these ideas says what the note says. */
  readonly saidBy: readonly Idea[];
  find(stretch: NotedStretch): NoteFinding<Detail>[];
}

/** For a note that is read off a move's reason. It shares the reason's line, so the two cannot disagree. */
export function fromReasons<Detail>(
  read: (reason: Reason) => Pick<NoteFinding<Detail>, 'cards' | 'detail'> | undefined,
): NoteRule<Detail>['find'] {
  return ({ reasons }) =>
    [...reasons.values()].flatMap((reason) => {
      const { on, from, better } = reason;
      const found = better.moves.length > 0 ? read(reason) : undefined;
      return found ? [{ ...found, on, line: { from, start: better.start, moves: better.moves } }] : [];
    });
}

/** An unfinished line may yet make up what it lacks, unless the comparison found that it cannot. */
export const mayYetMakeUp = ({ isUnfinished, advantages }: Reason, count: CountName): boolean =>
  isUnfinished && !advantages.some(({ name }) => name === count);
