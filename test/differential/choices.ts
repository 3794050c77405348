import { pick, seededRandom } from '../../tools/support/random.ts';
import { A, B } from '../support/ids.ts';
import { ORDERS } from './tables.ts';

export type Table = 'orders' | 'tags';

// Most of these look like IDs, or like what an adapter would refuse or tidy in an ID column.
const TEXTS = ['7', '007', ' 7 ', '-1', '1e3', A, B, 'tea', '', "o'clock", ':q ?'];
// None is a number past 2^53: the Knex adapter refuses that in any column that is named like an ID.
const INTEGERS = [1, 2, 7, 0, -1, '7', '007', A, B, BigInt(A), 7n];
const DOCUMENTS = [{ id: 7 }, { id: 'tea', owner_id: -1 }, { where: { id: '007' }, create: { id: null } }];
// Each is refused by at least one server or ORM.
const BAD_TEXTS = ['9'.repeat(30), null, 7];
const BAD_INTEGERS = ['tea', '', 1.5, '9223372036854775808', null];

const NO_ID_COLUMNS = {
  orders: ['code', 'label', 'amount', 'tag_id'],
  tags: ['code', 'label', 'amount', 'id', 'owner_id'],
};

// MySQL compares a string with a BIGINT as a double in a tuple, and in a list or a range that also holds a number.
// So a query builder's adapter rewrites those for any column if they hold a long string of digits.
const isLongText = (value: unknown) => value === A || value === B;
export const unmixed = (values: unknown[]) =>
  (values.some(isLongText) ? values.map(String) : values) as never;
export const shortened = (values: unknown[]) =>
  values.map((value) => (isLongText(value) ? '7' : value)) as never;

/** The random parts of a statement. One seed gives the same answers to the same calls. */
export class Choices {
  readonly #random: () => number;

  constructor(seed: number) {
    this.#random = seededRandom(seed);
  }

  of<const Items extends unknown[]>(...items: Items): Items[number] {
    return pick(items, this.#random);
  }

  sometimes(chance = 0.5): boolean {
    return this.#random() < chance;
  }

  several<Item>(make: () => Item): Item[] {
    return Array.from({ length: this.of(1, 2, 3) }, make);
  }

  table(): Table {
    return this.of('orders', 'tags');
  }

  /** A column that holds no IDs. */
  column(table: Table): string {
    return this.of(...NO_ID_COLUMNS[table]);
  }

  /** Typed to fit anywhere, since it is sometimes one that the ORM's types would refuse. */
  value(column: string): never {
    const [good, bad] = ['code', 'label'].includes(column) ? [TEXTS, BAD_TEXTS] : [INTEGERS, BAD_INTEGERS];
    return this.of(...(this.sometimes(0.1) ? bad : good)) as never;
  }

  document(): object {
    return structuredClone(this.of(...DOCUMENTS));
  }

  /** Values for an update. They leave out `tags.id`, which would move MySQL's counter to its end. */
  changes(table: Table): Record<string, never> {
    const columns = this.several(() => this.column(table)).map((name) => (name === 'id' ? 'label' : name));
    return Object.fromEntries(columns.map((column) => [column, this.value(column)]));
  }

  /** A row of `tags`, which may meet a stored one or lack a required column. */
  tag(): Record<string, never> {
    return {
      ...(this.sometimes(0.3) && { id: this.of(1, 3, '4', '007', -1) as never }),
      code: this.value('code'),
      ...(this.sometimes(0.9) && { label: this.value('label') }),
      ...this.changes('tags'),
    } as never;
  }

  /** A row of `orders` that brings a valid ID: a stored row's with its code, or a new one. */
  order(): Record<string, never> {
    const fresh = this.of('11', '12', '319807291392151559');
    const { id, code } = this.of(...ORDERS, { id: fresh, code: `new ${fresh.slice(-2)}` });
    const label = this.of({}, { label: 'x'.repeat(30) }, { label: this.value('label') }, { label: 'milk' });
    return { id, ...(this.sometimes(0.8) && { code }), ...label } as never;
  }
}
