// Checks a game's comments against its boards. A sentence about how the table is must hold at its own move, where the
// reader sees it. One about what happens must come true before the next new card, so a comment cannot peek.
import { stretchesOf } from '../game/stretch';
import { type Game, type GameNode, isUndo, lineAfter, movesOf } from '../game/tree';
import { type ClaimForm, FACE_UP, FORMS, type Scene } from './claim-forms';

const IMAGINED = /\b(could|would|should|cannot|if|unless|instead|rather than)\b/i;
/** A sentence with one of these may name a card that is nowhere to be seen. */
const WANTING = /\b(unseen|missing|lacks?|waits? for|waiting for)\b/i;
const STATE = /\b(is|are|has|have|holds?|lies?|hides?)\b/i;
const ACTION = /\b(go(es)?|moves|carried|joins|turns|empties|uncovers|makes|leaves?|swaps?|will|then)\b/i;

/** These keep the work in step with the size of the log. */
const LONGEST_SENTENCE = 400;
const MOST_MOVES_AHEAD = 100;

export interface CheckedClaim {
  readonly ply: number;
  readonly words: string;
  readonly isTrue: boolean;
}

function checkSentence(sentence: string, ahead: readonly GameNode[]): CheckedClaim[] {
  const [{ ply, parent, position }] = ahead;
  const isAboutNow = /\bnow\b/i.test(sentence) || (STATE.test(sentence) && !ACTION.test(sentence));
  const nodes = isAboutNow ? ahead.slice(0, 1) : ahead;
  const start = parent?.position ?? position;
  const scene: Scene = { start, nodes, line: movesOf(ahead) };
  const forms: readonly ClaimForm[] = WANTING.test(sentence) ? FORMS : [FACE_UP, ...FORMS];
  return forms.flatMap((form) => {
    const holds = IMAGINED.test(sentence) ? form.couldHold : form.holds;
    if (!holds) return [];
    return [...sentence.matchAll(form.pattern)].map(([words, ...parts]) => ({
      ply,
      words,
      isTrue: holds(scene, parts),
    }));
  });
}

const sentencesOn = ({ comments }: GameNode): string[] =>
  comments
    .flatMap((comment) => comment.replace(/\s+/g, ' ').split(/(?<=[.?!]) /))
    .filter(({ length }) => length <= LONGEST_SENTENCE);

/** Every claim that the comments on the main line make. A stretch with an undo in it is passed over. */
export const claimsOf = ({ root }: Game): CheckedClaim[] =>
  stretchesOf(root, lineAfter(root))
    .filter(({ nodes }) => !nodes.some(isUndo))
    .flatMap(({ nodes }) =>
      nodes.flatMap((node, at) =>
        sentencesOn(node).flatMap((sentence) => checkSentence(sentence, nodes.slice(at, at + MOST_MOVES_AHEAD))),
      ),
    );
