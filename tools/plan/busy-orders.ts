// A large table with a child, and writers that remember what they wrote, so that every row can be accounted for.
import { deepEqual, equal } from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { runSql } from '@snowlease/test-servers';
import { openSession, type Session } from '../support/session.ts';

const WRITERS = 4;
/** One order in this many has an item at the start. */
const SPACING = 40;
const totalOf = (id: number) => id % 997;

export async function createOrders(url: string, rows: number): Promise<void> {
  await runSql(
    url,
    'CREATE TABLE orders (id serial, total integer NOT NULL)',
    'CREATE TABLE items (id serial, order_id integer NOT NULL)',
    `INSERT INTO orders SELECT n, n % 997 FROM (SELECT generate_series(1, ${rows}) AS n) numbers`,
    `INSERT INTO items SELECT n, n * ${SPACING} FROM generate_series(1, ${rows} / ${SPACING}) n`,
    `SELECT setval('orders_id_seq', ${rows}), setval('items_id_seq', ${rows} / ${SPACING})`,
    'ALTER TABLE orders ADD PRIMARY KEY (id)',
    'ALTER TABLE items ADD PRIMARY KEY (id), ADD FOREIGN KEY (order_id) REFERENCES orders ON DELETE CASCADE',
    'CREATE INDEX ON items (order_id)',
    'CREATE VIEW large_orders AS SELECT id, total FROM orders WHERE total > 900',
    'VACUUM ANALYZE',
  );
}

/** Each writer in turn adds an order with an item, adds an item to an old order, changes one, and deletes one. */
export class Writers {
  writes = 0;
  /** Of one write, from its first statement to the answer to its last. */
  longestMs = 0;
  readonly failures: string[] = [];
  readonly #url: string;
  readonly #rows: number;
  readonly #totals = new Map<number, number>();
  readonly #deleted = new Set<number>();
  readonly #newItems = new Map<number, number>();
  readonly #loops: Promise<void>[];
  #isStopped = false;

  constructor(url: string, rows: number, pauseMs: number) {
    this.#url = url;
    this.#rows = rows;
    this.#loops = Array.from({ length: WRITERS }, (_, writer) => this.#write(writer, pauseMs));
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    await Promise.all(this.#loops);
  }

  /** Fails unless both tables hold the rows that they began with and the confirmed writes, and nothing else. */
  async verify(): Promise<void> {
    deepEqual(this.failures, []);
    const items = [...this.#newItems].filter(([, order]) => !this.#deleted.has(order));
    const cascaded = [...this.#deleted].filter((id) => id % SPACING === 0).map((id) => id / SPACING);
    await this.#verifyTable('orders', 'total', 'id % 997', this.#rows, [...this.#totals], [...this.#deleted]);
    await this.#verifyTable(
      'items',
      'order_id',
      `id * ${SPACING}`,
      Math.floor(this.#rows / SPACING),
      items,
      cascaded,
    );
  }

  /** The primary key makes the IDs distinct. So with the right count in their range, less the deleted, each is there. */
  async #verifyTable(
    table: string,
    column: string,
    initial: string,
    rows: number,
    written: [number, number][],
    deleted: number[],
  ) {
    const isOld = `id BETWEEN 1 AND ${rows}`;
    const [found] = await runSql(
      this.#url,
      `SELECT count(*) FILTER (WHERE ${isOld}) AS old,
         COALESCE(json_agg(ARRAY[id, ${column}]) FILTER (WHERE (${isOld} AND ${column} = ${initial}) IS NOT TRUE), '[]') AS others,
         (SELECT count(*) FROM ${table} WHERE id = ANY('{${deleted.join()}}')) AS undeleted
       FROM ${table}`,
    );
    deepEqual([found!.old, found!.undeleted], [String(rows - deleted.length), '0']);
    equal((found!.others as unknown[]).length, written.length);
    deepEqual(new Map(found!.others as [number, number][]), new Map(written));
  }

  async #write(writer: number, pauseMs: number): Promise<void> {
    const session = await openSession(this.#url);
    for (let turn = 0; !this.#isStopped; turn++) {
      // Each writer has old orders of its own, all over the table. The last few are nobody's.
      const id =
        ((turn * 7_368_787 + (turn >> 2)) % Math.floor(this.#rows / WRITERS - 1)) * WRITERS + writer + 1;
      const start = performance.now();
      await this.#take(session, this.#deleted.has(id) ? 0 : turn % 4, id).catch(async (error: unknown) => {
        this.failures.push(String(error));
        await session.query('ROLLBACK');
      });
      this.longestMs = Math.max(this.longestMs, performance.now() - start);
      this.writes++;
      await sleep(pauseMs);
    }
    await session.end();
  }

  async #take(session: Session, kind: number, id: number): Promise<void> {
    const insert = async (sql: string) =>
      Number((await session.query(`INSERT INTO ${sql} RETURNING id`))[0]!.id);
    const addItem = async (order: number) =>
      this.#newItems.set(await insert(`items (order_id) VALUES (${order})`), order);
    if (kind === 0) {
      await session.query('BEGIN');
      const order = await insert(`orders (total) VALUES (${id})`);
      await addItem(order);
      await session.query('COMMIT');
      this.#totals.set(order, id);
    } else if (kind === 1) await addItem(id);
    else if (kind === 2) {
      await session.query(`UPDATE orders SET total = total + 1 WHERE id = ${id}`);
      this.#totals.set(id, (this.#totals.get(id) ?? totalOf(id)) + 1);
    } else {
      await session.query(`DELETE FROM orders WHERE id = ${id}`);
      this.#totals.delete(id);
      this.#deleted.add(id);
    }
  }
}
