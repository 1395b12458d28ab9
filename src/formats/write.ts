import { moveText } from '../rules/move';
import { cardsOf } from '../rules/position';
import { toSetup } from '../rules/setup';
import { type Game, type GameNode, lineTo } from '../game/tree';
import { writeLayout } from './layout';
import { type Tag, tagValue } from '../game/tags';

const LINE_WIDTH = 100;

export const tagText = ({ name, value }: Tag): string =>
  `[${name} "${value.replace(/[\\"]/g, '\\$&').replace(/[\r\n]+/g, ' ')}"]`;

const commentText = (text: string): string => `{${text.replace(/[\\}]/g, '\\$&')}}`;

function wordsOf(node: GameNode): string[] {
  const comments = node.comments.map(commentText);
  if (!node.action) return comments;
  const named = node.revealed ? `=${cardsOf(node.shown).join(',')}` : '';
  return [...(node.preface ?? []).map(commentText), moveText(node.action) + named, ...comments];
}

function writeLine(from: GameNode, words: string[]): void {
  for (let node = from; node.children.length > 0; node = node.children[0]) {
    const [main, ...variations] = node.children;
    for (const word of wordsOf(main)) words.push(word);
    for (const variation of variations) {
      const first = words.length;
      for (const word of wordsOf(variation)) words.push(word);
      writeLine(variation, words);
      words[first] = `(${words[first]}`;
      words[words.length - 1] += ')';
    }
  }
}

function wrapped(words: readonly string[]): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const last = lines.length - 1;
    if (last >= 0 && lines[last].length + word.length < LINE_WIDTH) lines[last] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}

function logOf({ tags, root }: Game, words: readonly string[]): string {
  const layout = tagValue(tags, 'Deal') === undefined ? writeLayout(toSetup(root.position)) : [];
  const moves = words.length > 0 ? ['', ...wrapped(words)] : [];
  const lines = [...tags.filter(({ isPrivate }) => !isPrivate).map(tagText), ...layout, ...moves];
  // A file with a zero in it would be refused as no text.
  return `${lines.join('\n').replaceAll('\0', '')}\n`;
}

export function writeLog(game: Game): string {
  const words = wordsOf(game.root);
  writeLine(game.root, words);
  return logOf(game, words);
}

/** A log of only the line that leads to this node. */
export const writeLogTo = (game: Game, node: GameNode): string =>
  logOf(game, [game.root, ...lineTo(node)].flatMap(wordsOf));
