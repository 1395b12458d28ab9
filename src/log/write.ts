import { moveText } from '../rules/move';
import { cardsOf } from '../rules/position';
import { toSetup } from '../rules/setup';
import type { Game, GameNode } from './game';
import { writeLayout } from './layout';
import { tagValue } from './tags';

const LINE_WIDTH = 100;

/** Comments to write after a node's own, such as an analysis's. */
export type Annotate = (node: GameNode) => string[];

const commentText = (text: string): string => `{${text.replace(/[\\}]/g, '\\$&')}}`;

function wordsOf(node: GameNode, annotate?: Annotate): string[] {
  const comments = [...node.comments, ...(annotate?.(node) ?? [])].map(commentText);
  if (!node.action) return comments;
  const named = node.revealed ? `=${cardsOf(node.shown).join(',')}` : '';
  return [...(node.preface ?? []).map(commentText), moveText(node.action) + named, ...comments];
}

function writeLine(from: GameNode, words: string[], annotate?: Annotate): void {
  for (let node = from; node.children.length > 0; node = node.children[0]) {
    const [main, ...variations] = node.children;
    for (const word of wordsOf(main, annotate)) words.push(word);
    for (const variation of variations) {
      const first = words.length;
      for (const word of wordsOf(variation, annotate)) words.push(word);
      writeLine(variation, words, annotate);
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

export function writeLog({ tags, root }: Game, annotate?: Annotate): string {
  const head = tags.map(({ name, value }) => `[${name} "${value.replace(/[\\"]/g, '\\$&').replace(/[\r\n]+/g, ' ')}"]`);
  const layout = tagValue(tags, 'Deal') === undefined ? writeLayout(toSetup(root.position)) : [];
  const words = wordsOf(root, annotate);
  writeLine(root, words, annotate);
  return `${[...head, ...layout, ...(words.length > 0 ? ['', ...wrapped(words)] : [])].join('\n')}\n`;
}
