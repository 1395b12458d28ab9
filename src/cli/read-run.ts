// Reads what `simulate` wrote, also after a spreadsheet has opened it and saved it again.
import { parse } from 'csv-parse/sync';
import * as v from 'valibot';
import { PLAY_LEVELS } from '../api/play-out';
import { quoted } from '../base/english';
import { refuse } from '../base/error';
import { SIGHTS } from '../method/method';
import { VARIANT_IDS } from '../rules/variant';
import { CSV_COLUMNS, type Row } from './runs';

const cell = v.pipe(v.unknown(), v.toString(), v.trim(), v.toLowerCase());
/** `12`, `12.0` or `1,200`. `1.200` could be either, so it is refused. */
const count = v.pipe(
  cell,
  v.regex(/^(\d{1,16}([.,]00?)?|\d{1,3}([,\s]\d{3}){1,4})$/, 'a whole number'),
  v.transform((text) => Number(text.replace(/[.,]00?$|\D/g, ''))),
);

const ENGINE_ROW = v.object({
  variant: v.pipe(cell, v.picklist(VARIANT_IDS, 'a variant’s id')),
  level: v.pipe(cell, v.picklist(PLAY_LEVELS, '"quick", "deep" or "method"')),
  engine: v.pipe(cell, v.regex(/^[\w-]+$/, 'an engine’s id')),
  deal: count,
  won: v.pipe(
    cell,
    v.regex(/^([01]([.,]00?)?|true|false|yes|no)$/, '1 or 0, or TRUE or FALSE'),
    v.transform((text) => /^[1ty]/.test(text)),
  ),
  moves: count,
  sets: count,
});

const METHOD_ROW = v.object({
  ...ENGINE_ROW.entries,
  sight: v.pipe(count, v.picklist(SIGHTS, `from 1 to ${SIGHTS.length}`)),
});

const JSON_RUN = v.pipe(v.string(), v.parseJson(), v.looseObject({ deals: v.array(v.looseObject({})) }));
const NOT_A_RUN = `This is not the JSON or CSV that simulate writes, with ${CSV_COLUMNS.join(', ')} for each deal`;

function rowOf(fields: object, line = 1): Row {
  const isOfMethod = 'level' in fields && v.parse(cell, fields.level) === 'method';
  const { success, output, issues } = v.safeParse(isOfMethod ? METHOD_ROW : ENGINE_ROW, fields);
  if (success) return { ...output, line };
  const [issue] = issues;
  const fault =
    issue.input === undefined ? 'is missing' : `must be ${issue.message}, not ${quoted(String(issue.input))}`;
  return refuse('bad-run', `"${v.getDotPath(issue)}" ${fault}`, { line, column: 1 });
}

/** The rows under the line of headings, which may have a title above it and its columns in any order. */
function csvRows(text: string): Row[] {
  const lines = text.toLowerCase().split(/\r\n?|\n/);
  const first = lines.findIndex((line) => CSV_COLUMNS.every((name) => line.includes(name)));
  if (first < 0) return [];
  const isHeading = (line: string): boolean => line.replace(/\W/g, '') === lines[first].replace(/\W/g, '');
  // A title need not be CSV, and files that were joined end to end repeat their headings.
  const table = lines.map((line, index) => (index === first || (index > first && !isHeading(line)) ? line : ''));
  return parse<Row, object>(table.join('\n'), {
    delimiter: /[,;\t|]/.exec(lines[first])?.[0],
    columns: true,
    trim: true,
    relax_column_count: true,
    skip_empty_lines: true,
    skip_records_with_empty_values: true,
    skip_records_with_error: true,
    on_skip: (error) =>
      refuse('bad-run', `This CSV is damaged: ${error?.message}`, { line: Number(error?.lines), column: 1 }),
    on_record: (fields, { lines: line }) => rowOf(fields, line),
  });
}

export function readRows(text: string): Row[] {
  const { success, output } = v.safeParse(JSON_RUN, text);
  const rows = success ? output.deals.map((deal) => rowOf({ ...output, ...deal })) : csvRows(text);
  return rows.length > 0 ? rows : refuse('bad-run', NOT_A_RUN);
}
