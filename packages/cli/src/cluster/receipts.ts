// A new shard commits a receipt with each row that it takes: which shard gave it, and a hash of its contents. A move
// deletes no row, on either side, that has no receipt. A shard that loses commits loses their receipts too.
import { moveObject } from '../move-state.js';
import type { Part } from './cluster.js';
import type { Entry } from './rows.js';
import type { Site } from './site.js';

/** The receipts on one new shard, for the rows of one table of one old shard. */
export class Receipts {
  readonly #source: Part;
  readonly #target: Part;
  readonly #table: string;

  static table({ database }: Site): string {
    return moveObject(database, '_receipts');
  }

  constructor(source: Part, target: Part) {
    this.#source = source;
    this.#target = target;
    this.#table = Receipts.table(target.site);
  }

  /** Those of the entries that were handed over with exactly the contents that they have now. */
  async covered(entries: readonly Entry[]): Promise<Set<Entry>> {
    if (entries.length === 0) return new Set();
    const rows = await this.#run(
      `SELECT receipt FROM ${this.#table} WHERE receipt IN (${this.#list(entries)})`,
    );
    const held = new Set(rows.map(({ receipt }) => receipt));
    return new Set(entries.filter((entry) => held.has(this.#receipt(entry))));
  }

  async add(entries: readonly Entry[]): Promise<void> {
    if (entries.length === 0) return;
    // One is there already if someone deleted the copy by hand.
    const again =
      this.#target.site.database.dialect === 'postgres'
        ? 'ON CONFLICT DO NOTHING'
        : 'ON DUPLICATE KEY UPDATE receipt = receipt';
    await this.#run(`INSERT INTO ${this.#table} VALUES (${this.#list(entries, '), (')}) ${again}`);
  }

  async remove(entries: readonly Entry[]): Promise<void> {
    await this.#run(`DELETE FROM ${this.#table} WHERE receipt IN (${this.#list(entries)})`);
  }

  #run(sql: string) {
    const { site } = this.#target;
    return site.read(() => site.database.run(sql));
  }

  #list(entries: readonly Entry[], between = ', '): string {
    return entries.map((entry) => `'${this.#receipt(entry)}'`).join(between);
  }

  #receipt({ key, digest }: Entry): string {
    // The start of the key keeps neighbours together in the index, which a hash alone would scatter.
    const start = key[0]!.slice(0, 20).replace(/[^0-9a-z]/gi, '');
    return `${this.#source.number} ${this.#source.shard} ${this.#target.shard} ${start} ${digest.slice(0, 32)}`;
  }
}
