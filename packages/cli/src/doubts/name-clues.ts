// What a column's name says of its values.
import type { Catalog, Column, Table } from '../catalog/model.js';
import { nameParts, rowName, singular } from '../catalog/names.js';

export interface NameClue {
  /** The table that it is named after. */
  readonly table: Table | undefined;
  /** It has a word such as `id` or `by`. */
  readonly saysId: boolean;
  /** It is named like a quantity, a flag or a status. */
  readonly saysMeasure: boolean;
  /** The column beside it that says which table it refers to, as `owner_type` does for `owner_id`. */
  readonly typeColumn: Column | undefined;
}

const ID_WORD = /^(?:ids?|fk|ref|key|by)$/;
const TYPE_WORD = /^(?:type|class|kind|model|table)$/;
const MEASURE_START = /^(?:is|has|can|num|n|total|max|min)$/;
const MEASURE_END = new RegExp(
  `(?:count|^(?:${[
    'quantity qty amount total sum price cost cents balance score rating points percent rate weight',
    'size length len width height depth bytes bits position order rank priority level index',
    'status state type kind flags? enabled active deleted hidden attempts retries',
    'year month day age duration time timestamp at ms seconds minutes hours days',
  ]
    .join(' ')
    .replaceAll(' ', '|')}))$`,
);

export class NameClues {
  readonly #tables = new Map<string, Table>();

  constructor({ tables }: Catalog) {
    // A table also goes by its key's name: `rev_id` makes `rev` a name of `revision`. Its own name comes first.
    for (const table of tables) {
      const key = table.columns.find((column) => isOwnKey(column) && !/^id$/i.test(column.name));
      if (key) this.#tables.set(singular(withoutIdWord(nameParts(key.name))), table);
    }
    for (const table of tables.toSorted((a, b) => Number(a.isVisible) - Number(b.isVisible))) {
      this.#tables.set(rowName(table), table);
    }
    this.#tables.delete('');
  }

  of(column: Column): NameClue {
    const parts = nameParts(column.name);
    const stem = withoutIdWord(parts);
    const hasIdWord = stem.length < parts.length && stem.length > 0;
    // As in `userid`. Many words end so, and only a table's name tells them apart.
    const joined = /id$/i.test(column.name) ? this.#find(nameParts(column.name.slice(0, -2))) : undefined;
    const saysId = hasIdWord || joined !== undefined;
    const saysMeasure =
      !saysId && (MEASURE_START.test(parts[0] ?? '') || MEASURE_END.test(parts.at(-1) ?? ''));
    // `order` may well name a table, where `sort_order` and `max_users` do not.
    const table = saysMeasure ? this.#tables.get(singular(parts)) : (this.#find(stem) ?? joined);
    const typeColumn = column.table.columns.find((other) => {
      const own = nameParts(other.name);
      return hasIdWord && TYPE_WORD.test(own.at(-1) ?? '') && own.slice(0, -1).join() === stem.join();
    });
    return { table, saysId, saysMeasure, typeColumn };
  }

  /** The table of a model's name, such as `Shop::LineItem` or `App\Models\User`. */
  tableOfType(type: string): Table | undefined {
    return this.#find(nameParts(type.replace(/[:\\./]+/g, '_')));
  }

  /** `billing_customer` may name the table `billing_customers`, or else `customers`. */
  #find(parts: readonly string[]): Table | undefined {
    return parts.map((_, start) => this.#tables.get(singular(parts.slice(start)))).find((table) => table);
  }
}

/** The database numbers it, so it takes its values from no other table. */
export const isOwnKey = ({ counter, isMinted }: Column) => counter !== undefined || isMinted;

function withoutIdWord(parts: string[]): string[] {
  if (ID_WORD.test(parts.at(-1) ?? '')) return parts.slice(0, -1);
  return /^(?:id|fk)$/.test(parts[0] ?? '') ? parts.slice(1) : parts;
}
