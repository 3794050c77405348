// Guesses from the text of stored code, for a person to settle.
import {
  columnLabel,
  EXPRESSION_KINDS,
  groupBy,
  MINTS,
  tableLabel,
  type Catalog,
  type Column,
  type Routine,
} from '../catalog/model.js';
import { nameParts, rowName, singular } from '../catalog/names.js';
import { code } from '../markdown.js';
import type { Doubt, Scope } from './doubt.js';

/** All but `narrowingCasts`. These matter while keys move, and say little of a schema that began with Snowflake IDs. */
export function codeInTheWay(catalog: Catalog, scope: Scope): Doubt[] {
  const routines = readRoutines(catalog);
  return [
    ...narrowRoutines(routines, scope),
    ...writesOfTriggers(catalog, routines, scope.columns),
    ...counterReaders(routines, scope.keys),
    ...upperBounds(routines, scope.columns),
  ];
}

type ReadRoutine = Routine & { readonly words: ReadonlySet<string> };

function readRoutines({ routines }: Catalog): ReadRoutine[] {
  return routines
    .filter(({ name, source }) => !/^"?[_~]?snowlease/.test(name) && !MINTS.test(source))
    .map((routine) => ({ ...routine, words: wordsIn(routine.source) }));
}

const NARROW_TYPE = /\b(?:(?:tiny|small|medium)?int|integer|int[24])\b/i;
const UNDER_19 = String.raw`\((?:1[0-8]|\d)(?:, ?0)?\)`;
// PostgreSQL prints a cast of a column as `(name)::integer`, and a cast of a constant without the brackets. MySQL
// casts to no integer of under 64 bits.
const NARROWING_CAST = new RegExp(
  String.raw`\)::(?:integer\b|smallint\b|(?:character varying|character|numeric)${UNDER_19})| as (?:char|binary|decimal)${UNDER_19}`,
);

const isExpression = ({ kind }: Routine) => EXPRESSION_KINDS.some((each) => each === kind);

/** Whether the code is on, or speaks of, a table with these keys. An ID also comes in as a session's setting. */
function mayMeetIds({ keys, columns }: Scope): (routine: ReadRoutine) => boolean {
  const tables = new Set([...columns].map(({ table }) => table));
  const names = new Set(['current_setting', ...[...tables].map(({ name }) => name.toLowerCase())]);
  const rowNames = new Set(keys.map(({ table }) => rowName(table)));
  return (routine) => {
    const { table, words, signature, source } = routine;
    if (table && tables.has(table)) return true;
    if (/(?:\b|_)ids?\b|[a-z]Ids?\b/.test(isExpression(routine) && table ? source : signature)) return true;
    const namesRow = (word: string) => nameParts(word).some((part) => rowNames.has(singular([part])));
    return [...words].some((word) => names.has(word) || namesRow(word));
  };
}

/** In policies, indexes, checks, defaults, rules and views. No change of a column's type reaches these. */
export function narrowingCasts(catalog: Catalog, scope: Scope): Doubt[] {
  const reason =
    'casts a value to a type with no room for a Snowflake ID. Where that is an ID, cast it to 64 bits.';
  return readRoutines(catalog)
    .filter((routine) => isExpression(routine) && NARROWING_CAST.test(routine.source))
    .filter(mayMeetIds(scope))
    .flatMap((routine) => doubt('cast', routine, reason));
}

function narrowRoutines(routines: readonly ReadRoutine[], scope: Scope): Doubt[] {
  return routines
    .filter((routine) => !isExpression(routine))
    .filter(mayMeetIds(scope))
    .flatMap((routine) => {
      const { signature, source } = routine;
      if (NARROW_TYPE.test(signature)) {
        const reason = `has a narrow integer in ${code(signature)}. Make each one that holds an ID a BIGINT, in its body too.`;
        return doubt('routine', routine, reason);
      }
      if (!NARROW_TYPE.test(source)) return [];
      return doubt(
        'routine',
        routine,
        'uses a narrow integer type. Make each use that holds an ID a BIGINT.',
      );
    });
}

const NAME = String.raw`(?:"(?:[^"]|"")+"|\x60(?:[^\x60]|\x60\x60)+\x60|[\p{L}\p{N}_$]+)`;
const WRITE = new RegExp(
  String.raw`\b(?:(?:insert|replace|merge)\s+(?:ignore\s+)?(?:into\s+)?|update\s+(?:only\s+)?)(?:${NAME}\.)?(${NAME})`,
  'giu',
);

function writesOfTriggers(
  { tables }: Catalog,
  routines: readonly ReadRoutine[],
  columns: ReadonlySet<Column>,
): Doubt[] {
  const changed = new Set([...columns].map(({ table }) => table));
  const tablesByName = groupBy(tables, ({ name }) => name.toLowerCase());
  return routines
    .filter(({ table }) => table && changed.has(table))
    .flatMap((routine) => {
      const names = [...routine.source.matchAll(WRITE)].map(([, name]) => unquote(name!));
      return [...new Set(names.flatMap((name) => tablesByName.get(name) ?? []))].flatMap((target) => {
        const narrow = target.columns
          .filter((column) => column.width === 'narrow' && !column.counter && !columns.has(column))
          .map((column) => code(columnLabel(column)));
        const notes = [
          narrow.length > 0 &&
            `If it copies an ID to ${narrow.join(' or ')}, take that column in with \`--also\`.`,
          routine.kind === 'rule' &&
            routine.words.has('default') &&
            'It inserts `DEFAULT`, so the row is stored under another ID than its writer gave. Pass on `NEW`’s key.',
        ].filter((note) => note !== false);
        return notes.length === 0
          ? []
          : doubt('write', routine, `writes to ${code(tableLabel(target))}. ${notes.join(' ')}`);
      });
    });
}

function counterReaders(routines: readonly ReadRoutine[], keys: readonly Column[]): Doubt[] {
  const sequences = new Set(keys.flatMap(({ sequence }) => [...wordsIn(sequence ?? '')].slice(-1)));
  return routines.flatMap((routine) => {
    const used = [...routine.words].filter(
      (word) =>
        ['last_insert_id', 'currval', 'lastval', 'pg_get_serial_sequence'].includes(word) ||
        sequences.has(word),
    );
    if (used.length === 0) return [];
    const reason = `uses ${used.map(code).join(' and ')}. After the switch, the counter does not know the ID of a new row.`;
    return doubt('counter', routine, reason);
  });
}

// The servers print `a BETWEEN 1 AND 9` and `9 > a` as they were written, or as comparisons.
const UPPER_BOUND = new RegExp(String.raw`(${NAME}) (?:<=?|between) |\d\S* >=? (${NAME})`, 'giu');

function upperBounds(routines: readonly ReadRoutine[], columns: ReadonlySet<Column>): Doubt[] {
  return routines
    .filter(({ kind }) => kind === 'check')
    .flatMap((check) => {
      const bounded = [...check.source.matchAll(UPPER_BOUND)].map(([, left, right]) =>
        unquote(left ?? right!),
      );
      const column = check.table?.columns.find(
        (each) => columns.has(each) && bounded.includes(each.name.toLowerCase()),
      );
      if (!column) return [];
      return doubt(
        'bound',
        check,
        `sets an upper bound on ${code(columnLabel(column))}. Make sure that it admits 64-bit values.`,
      );
    });
}

export function routineLabel({ kind, name, table }: Routine): string {
  return `${kind} ${name}${table ? ` on ${tableLabel(table)}` : ''}`;
}

function doubt(kind: Doubt['kind'], routine: Routine, reason: string): Doubt[] {
  return [{ kind, subject: routineLabel(routine), reason, evidence: 'likely' }];
}

/** In lower case. A quoted name counts whole, and also word by word, since a stray quote may have begun it. */
function wordsIn(source: string): Set<string> {
  const plain = source.match(/[\p{L}\p{N}_$]+/gu) ?? [];
  return new Set([...plain, ...(source.match(new RegExp(NAME, 'gu')) ?? [])].map(unquote));
}

function unquote(name: string): string {
  const [, mark, inner] = /^(["`])([^]*)\1$/.exec(name) ?? [];
  return (mark ? inner!.replaceAll(mark + mark, mark) : name).toLowerCase();
}
