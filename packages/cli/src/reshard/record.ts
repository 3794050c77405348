// Each database keeps one row about the move. The guards read its state, and the first database's is the one that
// counts: it is written first and removed last.
import { randomUUID } from 'node:crypto';
import { Receipts } from '../cluster/receipts.js';
import type { Site } from '../cluster/site.js';
import { planIn, type StoredPlan } from '../cluster/stored-plan.js';
import type { Database } from '../database/database.js';
import { usageError } from '../exit.js';
import { moveObject, readMoveRow, STATES, type MoveRow, type State } from '../move-state.js';
import { logTable } from './change-log.js';
import type { MoveDialect } from './dialects/dialect.js';
import { checkLocks } from './lock.js';

export class MoveRecord {
  /** Undefined if no move is under way. */
  state: State | undefined;
  readonly plan: StoredPlan | undefined;
  /** Random. In format 1 it is a hash of the options. */
  readonly name: string;
  readonly isFormat1: boolean;
  readonly #sites: readonly Site[];
  readonly #locks: readonly Database[];
  readonly #dialect: MoveDialect;
  readonly #members: Set<Site>;

  /** `locks` are the sessions that hold the step's locks. */
  static async read(
    sites: readonly Site[],
    locks: readonly Database[],
    dialect: MoveDialect,
  ): Promise<MoveRecord> {
    const rows = await Promise.all(sites.map(({ database }) => readMoveRow(database)));
    return new MoveRecord(sites, locks, dialect, rows);
  }

  private constructor(
    sites: readonly Site[],
    locks: readonly Database[],
    dialect: MoveDialect,
    rows: readonly (MoveRow | undefined)[],
  ) {
    const [first] = rows;
    this.#sites = sites;
    this.#locks = locks;
    this.#dialect = dialect;
    this.#members = new Set(sites.filter((_, at) => rows[at]));
    this.state = first?.state;
    this.plan = planIn(first);
    this.isFormat1 = first !== undefined && first.plan === undefined;
    this.name = first?.options.split(' ')[1] ?? randomUUID();

    const stranger = rows.findIndex((row, at) => row && row.options !== `${at} ${this.name}`);
    if (stranger >= 0) {
      throw usageError(
        `Database ${stranger + 1} is in another move, or this one began with the URLs in another order.`,
      );
    }
    if (this.plan && this.plan.databases !== sites.length)
      throw usageError(`This move has ${this.plan.databases} databases. Give every URL, the old ones first.`);
    // In the other states a step may have stopped while it was writing or removing the rows.
    const whole: (State | undefined)[] = this.isFormat1
      ? ['copied', 'paused']
      : ['copied', 'paused', 'switched'];
    const missing = rows.indexOf(undefined);
    if (missing >= 0 && whole.includes(this.state))
      throw usageError(`Database ${missing + 1} is not one of those that this move began with.`);
  }

  includes(site: Site): boolean {
    return this.#members.has(site);
  }

  require(step: string, states: readonly (State | undefined)[]): void {
    if (states.includes(this.state)) return;
    const where = this.state ? `The move is ${this.state}` : 'No move is under way';
    const next = this.state ? STATES[this.state][1] : 'copy';
    throw usageError(`${where}, so "${step}" cannot run. The next step is "${next}".`);
  }

  checkLocks(): Promise<void> {
    return checkLocks(this.#locks);
  }

  /** Enters each database that is not in the move yet. */
  async create(plan: StoredPlan): Promise<void> {
    const { textType, receiptType, tableOptions } = this.#dialect.syntax;
    for (const site of this.#sites.filter((each) => !this.includes(each))) {
      const { database, number } = site;
      const table = moveObject(database);
      await site.define([
        ...(await this.#dialect.prepareSchema(site)),
        number < plan.oldDatabases
          ? logTable(site, this.#dialect)
          : `CREATE TABLE IF NOT EXISTS ${Receipts.table(site)} (receipt ${receiptType} PRIMARY KEY) ${tableOptions}`,
        // With no row in it, a table that is there came with a dump of the schema, perhaps from format 1.
        `DROP TABLE IF EXISTS ${table}`,
        `CREATE TABLE ${table} (options VARCHAR(100) PRIMARY KEY, state VARCHAR(10) NOT NULL, plan ${textType} NOT NULL) ${tableOptions}`,
      ]);
      const state: State = number < plan.oldDatabases ? 'starting' : 'joined';
      const stored = database.sql.literal(number === 0 ? JSON.stringify(plan) : '');
      await site.read(() =>
        database.run(`INSERT INTO ${table} VALUES ('${number} ${this.name}', '${state}', ${stored})`),
      );
      this.#members.add(site);
      this.state ??= 'starting';
    }
  }

  /**
   * Changes the state of a database that is in one of the states `from`, and gives the state that it is left in. This
   * waits for the open transactions whose writes the guards have logged. `together` commits with the change, or undoes it.
   */
  async change(
    site: Site,
    from: readonly State[],
    to: State,
    together?: () => Promise<void>,
  ): Promise<State> {
    const { database, lockWaitMs } = site;
    const table = moveObject(database);
    const read = async (lock: string) =>
      (await database.run(`SELECT state FROM ${table}${lock}`))[0]!.state as State;
    const state = await database.transaction({ lockWaitMs }, async () => {
      // With nothing to change, no writer is held up.
      if (!from.includes(await read(''))) return read('');
      for (const sql of this.#dialect.syntax.lockTable(table)) await database.run(sql);
      const present = await read(' FOR UPDATE');
      if (!from.includes(present)) return present;
      await database.run(`UPDATE ${table} SET state = '${to}'`);
      await together?.();
      return to;
    });
    if (site.number === 0) this.state = state;
    return state;
  }

  async changeEach(sites: readonly Site[], from: readonly State[], to: State): Promise<void> {
    await this.checkLocks();
    for (const site of sites.filter((each) => this.includes(each))) {
      const state = await this.change(site, from, to);
      if (state !== to) throw new Error(`In ${site.label} the move is ${state}, so it cannot become ${to}.`);
    }
  }

  /** Format 1 has no place for it. */
  async store(plan: StoredPlan): Promise<void> {
    const { database } = this.#sites[0]!;
    if (this.isFormat1) return;
    await database.run(
      `UPDATE ${moveObject(database)} SET plan = ${database.sql.literal(JSON.stringify(plan))}`,
    );
  }

  async remove(): Promise<void> {
    for (const site of this.#sites.filter((each) => this.includes(each)).toReversed()) {
      // The log of format 1 is the first of these.
      const tables = ['_log', '_changes', '_receipts', ''].map((suffix) => moveObject(site.database, suffix));
      await site.define([`DROP TABLE IF EXISTS ${tables.join(', ')}`]);
    }
  }
}
