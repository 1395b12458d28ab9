import * as v from 'valibot';
import { parseDocument } from 'yaml';
import type { SpinneretError } from '../base/error';
import { VARIANT_IDS } from '../rules/variant';
import { lessonFault } from './lesson-fault';
import { slipFor } from './slip';
import { type FrontMatter, READERS } from './lesson-types';

const BLOCK = /^(\s*---[^\S\n]*\n)([^]*?\n)?---[^\S\n]*(?:\n|$)/;
const UNCLOSED = /^\s*---[^\S\n]*\n(title|summary|part):/i;

const TEXT = v.pipe(v.union([v.string(), v.number()], 'a line of text, in quotes if it has a colon'), v.toString());
const FIELDS = {
  title: TEXT,
  summary: TEXT,
  part: TEXT,
  about: TEXT,
  start: v.picklist(READERS, '"beginner" or "player"'),
  players: v.picklist(['all', ...VARIANT_IDS], '"all", or a variant such as "tarantula"'),
};

interface Split {
  readonly matter: FrontMatter;
  /** The rest. The front matter's lines stay, empty, so that later lines keep their numbers. */
  readonly body: string;
  readonly problems: SpinneretError[];
}

/** Keys that we do not know are left alone, since other tools may have put them there. */
function readFields(data: unknown, lineOf: (key: string) => number): Omit<Split, 'body'> {
  const matter: Record<string, string> = {};
  const problems: SpinneretError[] = [];
  for (const [key, value] of v.is(v.record(v.string(), v.unknown()), data) ? Object.entries(data) : []) {
    const name = key.toLowerCase();
    const meant = slipFor(name, Object.keys(FIELDS));
    if (meant) problems.push(lessonFault(`"${key}" has no effect. Did you mean "${meant}"?`, lineOf(key)));
    if (!Object.hasOwn(FIELDS, name) || value === null) continue;
    const read = v.safeParse(FIELDS[name as keyof typeof FIELDS], value);
    if (read.success) matter[name] = read.output;
    else problems.push(lessonFault(`"${key}" takes ${read.issues[0].message}`, lineOf(key)));
  }
  return { matter, problems };
}

export function splitFrontMatter(source: string): Split {
  const match = BLOCK.exec(source);
  if (!match) {
    const problems = UNCLOSED.test(source) ? [lessonFault('The front matter has no closing "---"', 1)] : [];
    return { matter: {}, body: source, problems };
  }
  const [block, opening, yaml = ''] = match;
  const body = block.replace(/[^\n]/g, '') + source.slice(block.length);
  const linesBefore = opening.split('\n').length - 1;
  const document = parseDocument(yaml);
  const lineOf = (key: string): number => linesBefore + 1 + yaml.split('\n').findIndex((line) => line.includes(key));
  const { matter, problems } = readFields(document.contents?.toJSON(), lineOf);
  if (document.errors.length === 0) return { matter, body, problems };

  const [{ message, linePos }] = document.errors;
  const { line = 1, col = 1 } = linePos?.[0] ?? {};
  const cause = message.replace(/ at line \d+[^]*/, '');
  return {
    matter,
    body,
    problems: [lessonFault(`The front matter is not valid YAML: ${cause}`, linesBefore + line, col)],
  };
}
