// Reads what `simulate` wrote, also after a spreadsheet has opened it and saved it again.
import { CsvError, parse } from 'csv-parse/sync';
import * as v from 'valibot';
import { quoted } from '../base/english';
import { SpinneretError } from '../base/error';
import { plainNewlines } from '../formats/text';
import { VARIANT_IDS } from '../rules/variant';
import { CSV_COLUMNS, kindText, type Run, runOf } from './runs';

const TRUTHS = ['1', 'true', 'yes'];
const FALSEHOODS = ['0', 'false', 'no'];
const WHOLE = 'a whole number';

const word = v.pipe(v.string('text'), v.trim(), v.toLowerCase());
const count = v.pipe(v.number(WHOLE), v.safeInteger(WHOLE), v.minValue(0, WHOLE));

/** `12`, `12.0` or `1,200`. `1.200` could be either, so it is refused. */
const writtenCount = v.pipe(
  v.string(WHOLE),
  v.regex(/^(\d+([.,]00?)?|\d{1,3}([,\s]\d{3})+)$/, WHOLE),
  v.transform((text) => Number(text.replace(/[.,]00?$/, '').replace(/\D/g, ''))),
  count,
);

const writtenTruth = v.pipe(
  word,
  v.transform((text) => text.replace(/[.,]00?$/, '')),
  v.picklist([...TRUTHS, ...FALSEHOODS], '1 or 0, or TRUE or FALSE'),
  v.transform((text) => TRUTHS.includes(text)),
);

const KIND = {
  variant: v.pipe(word, v.picklist(VARIANT_IDS, 'a variant’s id')),
  level: v.pipe(word, v.picklist(['quick', 'deep'], '"quick" or "deep"')),
  engine: v.pipe(word, v.regex(/^[\w-]+$/, 'an engine’s id')),
};

const JSON_RUN = v.object({
  ...KIND,
  deals: v.pipe(
    v.array(v.object({ deal: count, won: v.boolean('true or false'), moves: count, sets: count }), 'a list'),
    v.nonEmpty('a list of one deal or more'),
  ),
});

const CSV_ROW = v.object({ ...KIND, deal: writtenCount, won: writtenTruth, moves: writtenCount, sets: writtenCount });

const badRun = (message: string, line = 1): SpinneretError =>
  new SpinneretError('bad-run', message, { line, column: 1 });

const NOT_A_RUN = 'This is not the JSON or CSV that simulate writes';

function checked<Output>(schema: v.GenericSchema<unknown, Output>, value: unknown, line?: number): Output {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  if (!path) throw badRun(NOT_A_RUN, line);
  if (issue.input === undefined) throw badRun(`${NOT_A_RUN}: it has no "${path}"`, line);
  const found = typeof issue.input === 'object' ? issue.received : quoted(String(issue.input));
  throw badRun(`"${path}" must be ${issue.type === 'object' ? 'a record' : issue.message}, not ${found}`, line);
}

function readJson(text: string): Run {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!json.success) throw badRun('This JSON is cut off or damaged');
  const run = checked(JSON_RUN, json.output);
  return runOf(run, run.deals);
}

interface CsvRow {
  readonly record: Record<string, string>;
  readonly info: { readonly lines: number };
}

/** The rows under the line of headings, which may have a title above it and its columns in any order. */
function csvRows(text: string): CsvRow[] {
  const lines = text.split('\n', 100);
  const heading = lines.findIndex((line) => CSV_COLUMNS.every((name) => line.toLowerCase().includes(name)));
  if (heading < 0) throw badRun(`${NOT_A_RUN}: it has no line of headings, ${CSV_COLUMNS.join(', ')}`);
  try {
    return parse<CsvRow>(text, {
      from_line: heading + 1,
      delimiter: /[,;\t|]/.exec(lines[heading])?.[0],
      columns: (names) => names.map((name) => name.toLowerCase()),
      info: true,
      trim: true,
      relax_column_count: true,
      skip_records_with_empty_values: true,
    });
  } catch (error) {
    if (error instanceof CsvError) throw badRun(`This CSV is damaged: ${error.message}`, Number(error.lines));
    throw error;
  }
}

function readCsv(text: string): Run {
  // Files that were joined end to end repeat their headings.
  const rows = csvRows(text)
    .filter(({ record }) => record.variant?.toLowerCase() !== 'variant')
    .map(({ record, info }) => ({ line: info.lines, ...checked(CSV_ROW, record, info.lines) }));
  if (rows.length === 0) throw badRun('This CSV has its headings, but no deal');
  const stranger = rows.find((row) => kindText(row) !== kindText(rows[0]));
  if (stranger) throw badRun(`This row is ${kindText(stranger)}, but the first is ${kindText(rows[0])}`, stranger.line);
  return runOf(rows[0], rows);
}

export function readRun(source: string): Run {
  const text = plainNewlines(source);
  return /^\s*[{[]/.test(text) ? readJson(text) : readCsv(text);
}
