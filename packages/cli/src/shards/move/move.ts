// The steps of `snowlease reshard`. docs/sharding.md has the procedure that they are part of.
import { createHash } from 'node:crypto';
import type { Database } from '../../database/database.js';
import { describeError, usageError } from '../../exit.js';
import { describeLayout } from '../../input/layout.js';
import { readCluster, type Cluster } from '../cluster.js';
import type { ShardOptions } from '../options.js';
import type { MoveDialect, State } from './dialect.js';
import { mysql } from './mysql.js';
import { postgres } from './postgres.js';
import { MoveRecord } from './record.js';
import { RowMover, runAll, type Source } from './rows.js';
import { movedTables, type MovedTable } from './tables.js';

/** The pause is about as long as the last pass, so passes are repeated until one is this short. */
const SHORT_PASS_MS = 250;
const MOST_PASSES = 10;

export interface Sessions {
  readonly old: readonly Database[];
  /** A second one on each old database. */
  readonly outside: readonly Database[];
  readonly added: readonly Database[];
}

type Options = ShardOptions & { waitMs: number };

export class Move {
  readonly #sessions: Sessions;
  readonly #options: Options;
  readonly #cluster: Cluster;
  readonly #tables: readonly MovedTable[];
  readonly #dialect: MoveDialect;
  readonly #record: MoveRecord;
  readonly #rows: RowMover;
  readonly #sources: readonly Source[];
  readonly #firstNew: number;
  #state: State | undefined;

  static async open(sessions: Sessions, options: Options): Promise<Move> {
    const { old, outside, added } = sessions;
    const cluster = await readCluster([...old, ...added], options);
    const move = new Move(sessions, options, cluster, await movedTables(cluster));
    const settings = move.#dialect.sessionSql(Math.ceil(options.waitMs / 1000));
    for (const database of [...old, ...outside]) await runAll(database, settings);
    for (const database of added) await runAll(database, [...settings, move.#dialect.unchecked]);
    move.#state = await move.#record.open();
    return move;
  }

  private constructor(sessions: Sessions, options: Options, cluster: Cluster, tables: MovedTable[]) {
    const { old, outside, added } = sessions;
    const dialect = { postgres, mysql }[old[0]!.dialect];
    const firstNew = old.length * options.tablesPerDatabase;
    const settled = [
      describeLayout(cluster.layout),
      firstNew,
      cluster.shards,
      tables.map(({ parts: [part] }) => [part!.table.name, part!.by]),
    ];
    [this.#sessions, this.#options, this.#cluster, this.#tables] = [sessions, options, cluster, tables];
    [this.#dialect, this.#firstNew] = [dialect, firstNew];
    this.#record = new MoveRecord(
      dialect,
      [...old, ...added],
      createHash('sha256').update(JSON.stringify(settled)).digest('hex'),
    );
    this.#rows = new RowMover(cluster, dialect, added);
    this.#sources = old.map((database, at) => ({
      database,
      outside: outside[at]!,
      watches: tables
        .flatMap((table) =>
          table.parts.filter((part) => part.database === database).map((part) => ({ table, part })),
        )
        .map((each, number) => ({
          ...each,
          number,
          firstNew,
          homeOf: (value: string) => this.#shardSql(database, value),
        })),
    }));
  }

  get shards(): number {
    return this.#cluster.shards;
  }

  /** Starts the log, copies, and catches up. Run again, it only catches up. */
  async copy(): Promise<{ copied: number }> {
    this.#require('copy', [undefined, 'starting', 'copied']);
    let copied = 0;
    if (this.#state !== 'copied') {
      for (const [at, { database }] of this.#sources.entries()) await this.#checkFunction(database, at);
      await this.#emptyNewShards();
      await this.#refuseUsedShards();
      await this.#record.create();
      for (const { database, watches } of this.#sources)
        await runAll(
          database,
          watches.flatMap((each) => this.#dialect.watch(each)),
        );
      for (const source of this.#sources) copied += await this.#rows.copyAll(source);
      await this.#record.set('copied', this.#sessions.old.toReversed());
    }
    await this.#catchUp();
    return { copied };
  }

  /** Pauses the rows that move, applies the last changes, and runs `announce` on the first database. */
  async switch(announce: string | undefined): Promise<{ pauseMs: number }> {
    this.#require('switch', ['copied', 'paused', 'switched']);
    const { old, outside } = this.#sessions;
    // Before the pause, so that a mistake in it stops nobody.
    await (announce === undefined ? undefined : outside[0]!.run(`EXPLAIN ${announce}`))?.catch(
      (error: unknown) => {
        throw usageError(`--announce cannot be run (${describeError(error)}).`);
      },
    );
    if (this.#state === 'copied' && (await this.#catchUp()) > this.#options.waitMs) {
      throw new Error(
        'Catching up takes longer than --wait-ms, and so would the pause. Switch when there are fewer writes.',
      );
    }

    const start = performance.now();
    if (this.#state !== 'switched') {
      try {
        await this.#record.set('paused', old);
        for (const source of this.#sources) await this.#rows.catchUp(source);
      } catch (error) {
        for (const database of outside.toReversed()) await this.#record.resume(database);
        throw new Error(
          `The switch was given up, and the old shards take all writes again (${describeError(error)}).`,
        );
      }
      await this.#record.set('switched', old.slice(0, 1));
    }
    if (announce !== undefined) await outside[0]!.run(announce);
    return { pauseMs: Math.round(performance.now() - start) };
  }

  /** Removes the triggers and the old copies. The move ends when none is kept. */
  async delete(all: boolean): Promise<{ deleted: number; kept: number }> {
    this.#require('delete', ['switched']);
    await this.#unwatch();
    const total = { deleted: 0, kept: 0 };
    for (const source of this.#sources) {
      const { deleted, kept } = await this.#rows.deleteCopies(source, all);
      [total.deleted, total.kept] = [total.deleted + deleted, total.kept + kept];
    }
    if (total.kept === 0) await this.#record.remove();
    return total;
  }

  async abort(): Promise<void> {
    this.#require('abort', ['starting', 'copied', 'paused']);
    // From here a switch is refused, since the log will have gaps.
    await this.#record.set(
      'starting',
      this.#sessions.old.filter((database) => this.#record.includes(database)),
    );
    await this.#unwatch();
    await this.#emptyNewShards();
    await this.#record.remove();
  }

  #require(step: string, states: readonly (State | undefined)[]): void {
    if (states.includes(this.#state)) return;
    const next = { none: 'copy', starting: 'copy', copied: 'switch', paused: 'switch', switched: 'delete' }[
      this.#state ?? 'none'
    ];
    const where = this.#state ? `The move is ${this.#state}` : 'No move is under way';
    throw usageError(`${where}, so "${step}" cannot run. The next step is "${next}".`);
  }

  /** Returns the milliseconds of the last pass. */
  async #catchUp(): Promise<number> {
    for (let pass = 1; ; pass++) {
      const start = performance.now();
      for (const source of this.#sources) await this.#rows.catchUp(source);
      const tookMs = performance.now() - start;
      if (tookMs <= SHORT_PASS_MS || pass === MOST_PASSES) return tookMs;
    }
  }

  #shardSql(database: Database, value: string): string {
    const { namespace } = this.#options;
    const name = `${this.#dialect.functionPrefix}shard_of${namespace === 'default' ? '' : `_${namespace}`}`;
    return `${database.quote(database.leaseSchema, name)}(${value}, ${this.shards})`;
  }

  /** The triggers route with the database's function, and the copy with `shardOf`. They must agree. */
  async #checkFunction(database: Database, at: number): Promise<void> {
    const samples = Array.from({ length: 32 }, (_, index) => BigInt(index + 1) * 1_000_000_007n);
    const columns = samples.map((id, index) => `${this.#shardSql(database, String(id))} AS s${index}`);
    const advice = 'Run "snowlease install" on each old database, with --lease-url for all but the first.';
    const [row] = await database.run(`SELECT ${columns.join(', ')}`).catch((error: unknown) => {
      throw usageError(`Database ${at + 1} cannot run shard_of (${describeError(error)}). ${advice}`);
    });
    if (samples.some((id, index) => Number(row![`s${index}`]) !== this.#cluster.homeOf(id))) {
      throw usageError(`In database ${at + 1}, shard_of follows another layout. ${advice}`);
    }
  }

  #newParts() {
    return this.#tables.flatMap(({ parts }) => parts.slice(this.#firstNew));
  }

  async #refuseUsedShards(): Promise<void> {
    for (const { database, name, shard } of this.#newParts()) {
      const rows = await database.run(`SELECT 1 FROM ${name} LIMIT 1`);
      if (rows.length > 0)
        throw usageError(
          `${name} on the new shard ${shard} has rows. A new shard must start empty, even a clone.`,
        );
    }
  }

  /** They were empty when the move began, so they hold only copies. */
  async #emptyNewShards(): Promise<void> {
    if (!this.#state) return;
    for (const { database, name } of this.#newParts()) {
      if (this.#record.includes(database)) await database.run(`DELETE FROM ${name}`);
    }
  }

  async #unwatch(): Promise<void> {
    for (const { database, watches } of this.#sources)
      await runAll(
        database,
        watches.flatMap((each) => this.#dialect.unwatch(each)),
      );
  }
}
