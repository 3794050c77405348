// What the catalog cannot prove. These are guesses from names and from the text of stored code, for a person to settle.
import {
  columnLabel,
  groupBy,
  MINTS,
  tableLabel,
  type Catalog,
  type Column,
  type Routine,
} from '../catalog/model.js';
import { undeclaredReferences } from '../catalog/undeclared-references.js';
import { code } from './markdown.js';
import type { Move } from './plan.js';

export interface Doubt {
  readonly kind: 'column' | 'routine' | 'write' | 'counter' | 'bound' | 'partition';
  /** A column in the form that `--also` takes, or a routine with its kind. */
  readonly subject: string;
  /** In Markdown. */
  readonly reason: string;
}

export function review(catalog: Catalog, move: Pick<Move, 'keys' | 'columns'>): Doubt[] {
  const routines = catalog.routines
    .filter(({ name, source }) => !/^"?_?snowlease/.test(name) && !MINTS.test(source))
    .map((routine) => ({ ...routine, words: wordsIn(routine.source) }));
  return [
    ...undeclaredReferences(catalog, move).map(({ column, key }): Doubt => {
      const likeness = key ? code(columnLabel(key)) : 'a reference to some table';
      const reason = `is ${column.type} with no foreign key, and is named like ${likeness}.`;
      return { kind: 'column', subject: columnLabel(column), reason };
    }),
    ...narrowRoutines(routines, move.columns),
    ...writesOfTriggers(catalog, routines, move.columns),
    ...counterReaders(routines, move.keys),
    ...upperBounds(routines, move.columns),
    ...[...move.columns]
      .filter(({ choosesPartition }) => choosesPartition)
      .map((column): Doubt => ({
        kind: 'partition',
        subject: columnLabel(column),
        reason: 'chooses a partition by range or by list. Make sure that one takes 64-bit values.',
      })),
  ];
}

type ReadRoutine = Routine & { readonly words: ReadonlySet<string> };

const NARROW_TYPE = /\b(?:(?:tiny|small|medium)?int|integer|int[24])\b/i;
// PostgreSQL prints a cast of a column as `(name)::integer`, and a cast of a constant without the brackets.
const NARROWING_CAST = /\)::(?:integer|smallint)\b/;

function narrowRoutines(routines: readonly ReadRoutine[], columns: ReadonlySet<Column>): Doubt[] {
  const tables = new Set([...columns].map(({ table }) => table));
  const names = new Set([...tables].map(({ name }) => name.toLowerCase()));
  return routines.flatMap((routine) => {
    const { kind, signature, source, table, words } = routine;
    const takesId = /(?:\b|_)ids?\b|[a-z]Ids?\b/.test(signature);
    if (!takesId && !(table && tables.has(table)) && ![...words].some((word) => names.has(word))) return [];
    if (NARROW_TYPE.test(signature)) {
      const reason = `has a narrow integer in ${code(signature)}. Make each one that holds an ID a BIGINT, in its body too.`;
      return doubt('routine', routine, reason);
    }
    if (!(['view', 'rule', 'check'].includes(kind) ? NARROWING_CAST : NARROW_TYPE).test(source)) return [];
    return doubt('routine', routine, 'uses a narrow integer type. Make each use that holds an ID a BIGINT.');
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
  return [{ kind, subject: routineLabel(routine), reason }];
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
