// Finds the columns that hold a key with no foreign key to say so, and have no room for a Snowflake ID.
import { isTooSmall } from '../catalog/capacity.js';
import { columnLabel, tableLabel, type Catalog, type Column, type Table } from '../catalog/model.js';
import { isBookkeeping } from '../catalog/read.js';
import type { Database } from '../database/database.js';
import { code } from '../markdown.js';
import type { Doubt, Evidence, Scope } from './doubt.js';
import { isOwnKey, NameClues, type NameClue } from './name-clues.js';
import { Sampler } from './sampler.js';
import { matchValues, type Match, type Suspect } from './value-clues.js';

/** What MySQL stores for a number that is too large, outside strict mode. */
const CUT_VALUES = ['2147483647', '4294967295'];
const MYSQL_BOOLEAN = 'tinyint(1)';
/** A column with no greater value looks like a status, unless its name or a key's range says otherwise. */
const LARGEST_STATUS = 20;

interface Candidate extends Suspect {
  readonly clue: NameClue;
  /** The moved key that its type column names. */
  readonly typed: Column | undefined;
  readonly isCut: boolean;
}

type Verdict = readonly [evidence: Evidence, reason: string, key?: Column];

export async function undeclaredReferences(
  database: Database,
  catalog: Catalog,
  scope: Scope,
): Promise<Doubt[]> {
  const sampler = await Sampler.open(database, catalog);
  const names = new NameClues(catalog);
  const candidates: Candidate[] = [];
  for (const table of catalog.tables.filter((each) => !isBookkeeping(each))) {
    candidates.push(...(await candidatesIn(table, scope, names, sampler)));
  }
  const matches = await matchValues(sampler, candidates, scope.keys);

  const columns = candidates.flatMap((candidate): Doubt[] => {
    const { column, isCut } = candidate;
    const verdict = judge(candidate, matches.get(column) ?? [], scope);
    if (!verdict) return [];
    const [evidence, why, key] = verdict;
    const cut = isCut
      ? ' It also holds the largest value of its type, to which an ID may have been cut.'
      : '';
    const reason = `is ${column.type} with no foreign key, and ${why}.${cut}`;
    return [
      { kind: 'column', subject: columnLabel(column), reason, evidence: isCut ? 'strong' : evidence, key },
    ];
  });
  const unread = [...sampler.unread].map((table): Doubt => ({
    kind: 'unread',
    subject: tableSubject(table),
    reason: 'has rows that this user may not read, so its values were not searched for references.',
    evidence: 'weak',
  }));
  return [...columns, ...unread];
}

export const tableSubject = (table: Table) => `table ${tableLabel(table)}`;

async function candidatesIn(
  table: Table,
  scope: Scope,
  names: NameClues,
  sampler: Sampler,
): Promise<Candidate[]> {
  const declared = new Set(table.foreignKeys.flatMap((key) => key.columns));
  const clues = table.columns
    .filter((column) => isTooSmall(column) && !isOwnKey(column) && column.inheritsFrom.length === 0)
    .filter((column) => !declared.has(column) && !scope.columns.has(column) && column.type !== MYSQL_BOOLEAN)
    .map((column) => ({ column, clue: names.of(column) }));
  if (clues.length === 0) return [];
  const read = new Set(clues.flatMap(({ column, clue }) => [column, clue.typeColumn ?? column]));
  // Another server has a foreign table's rows, and no limit holds there.
  const samples = table.isForeign ? undefined : await sampler.values(table, [...read]);

  return clues.flatMap(({ column, clue }) => {
    const texts = samples?.get(column) ?? [];
    const numbers = numbersIn(column, texts);
    if (!numbers || (column.width === 'other' && numbers.length === 0 && !clue.saysId)) return [];
    const types = (clue.typeColumn && samples?.get(clue.typeColumn)) ?? [];
    const typed = types
      .map((type) => keyOf(names.tableOfType(type), scope))
      .find((key) => key && scope.columns.has(key));
    const isCut = texts.some((text) => CUT_VALUES.includes(text));
    return { column, clue, numbers, named: keyOf(clue.table, scope), typed, isCut };
  });
}

/** What a reference to this table would hold. */
function keyOf(table: Table | undefined, { keys, columns }: Scope): Column | undefined {
  const primary = table?.columns.filter(({ isPrimary }) => isPrimary) ?? [];
  const own = table?.columns.find((column) => columns.has(column) && keys.includes(column));
  return own ?? table?.columns.find(isOwnKey) ?? (primary.length === 1 ? primary[0] : undefined);
}

/** Those above 0, since 0 and -1 usually mean "none". Undefined if most values are no whole numbers at all. */
function numbersIn({ type }: Column, texts: readonly string[]): number[] | undefined {
  const items = type.endsWith('[]') ? texts.flatMap((text) => text.match(/[^{},"]+(?=[,}"])/g) ?? []) : texts;
  const filled = items.map((item) => item.trim()).filter((item) => item !== '' && item !== 'NULL');
  const whole = filled.filter((item) => /^-?\d{1,15}(?:\.0*)?$/.test(item));
  if (whole.length * 2 < filled.length) return undefined;
  const numbers = whole.filter((item) => !CUT_VALUES.includes(item)).map(Number);
  return [...new Set(numbers)].filter((number) => number > 0).sort((a, b) => a - b);
}

function judge(candidate: Candidate, matches: readonly Match[], { columns }: Scope): Verdict | undefined {
  const { column, clue, named, typed, numbers } = candidate;
  const label = (each: Column) => code(columnLabel(each));
  const largest = numbers.at(-1) ?? 0;
  const holdsNamed = matches.some(({ key }) => key === named);
  const best = matches.find(({ key }) => columns.has(key));

  if (typed && clue.typeColumn) {
    return ['strong', `${code(clue.typeColumn.name)} says that it holds ${label(typed)}`, typed];
  }
  if (named && columns.has(named)) {
    // A flag holds 1 too.
    if (holdsNamed && (clue.saysId || largest > 1))
      return ['strong', `is named like ${label(named)}, whose values it holds`, named];
    if (!best?.skipsGaps) return ['likely', `is named like ${label(named)}`, named];
  }
  if (best?.skipsGaps && !(holdsNamed && named !== best.key)) {
    return ['strong', `holds values of ${label(best.key)}, with none from that key's gaps`, best.key];
  }
  // Named after a table whose key stays, it is that table's, unless its values say otherwise.
  const isAnothers = clue.saysId && named && named !== column && (isOwnKey(named) || named.width === 'other');
  if (isAnothers && (holdsNamed || !best)) return undefined;
  if (clue.typeColumn && !isAnothers)
    return ['likely', `can refer to any table that ${code(clue.typeColumn.name)} names`];
  if (clue.saysId) return ['likely', 'is named like a reference to some table'];

  if (!best || clue.saysMeasure || largest < 2) return undefined;
  const [isFar, isVaried] = [best.reach >= 0.5, largest > LARGEST_STATUS];
  if (!isFar && !isVaried) return undefined;
  return [isFar && isVaried ? 'likely' : 'weak', `its values could be those of ${label(best.key)}`, best.key];
}
