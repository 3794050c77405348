import { unsafeDriver } from '../drivers/errors.js';
import { isRounded } from '../drivers/integers.js';
import { SnowleaseError } from '../error.js';
import { geometryOf } from '../id/geometry.js';
import { defaultLayout } from '../id/layout.js';
import { isPlain, isRow } from '../objects.js';
import type { IdSource } from '../source/id-source.js';
import { IdSupply, type AdapterOptions, type OpenStore } from '../source/id-supply.js';
import { warn } from '../source/system.js';
import { dialects, type AdapterDialect, type RunSql } from './dialect.js';
import { checkModel, type ModelCheck } from './rounding-model.js';
import { Answers, sharedBy } from './sharing.js';

// Beyond 2^53, so rounding changes it. Its bytes are not valid UTF-8, so pg's binary mode changes it too.
const PROBE = String(0x7e_fd_fc_fb_fa_f9_f8_f7n);

// Under Prisma, pg's binary mode fails in its BIGINT parser. libsql refuses an integer that a number cannot hold.
const CANNOT_READ = /readInt32BE|safely represented/;

const STATE = Symbol.for('snowlease.adapter-state');

interface Settings {
  readonly dialect: AdapterDialect['name'];
  /** As the application gave them. */
  readonly options: AdapterOptions;
  /** The names of the options that the adapter reads itself. Any other that is unknown is refused. */
  readonly ownOptions?: readonly string[];
  readonly openStore: OpenStore;
}

/**
 * What an adapter keeps for one ORM client: its supply of IDs, and what it has learnt of the driver.
 *
 * @example
 * const state = new AdapterState({
 *   dialect: drivers.pg.dialect,
 *   options: { namespace: 'shop' },
 *   openStore: (options) => drivers.pg.openStore(pool, options),
 * }).shareOn(pool);
 * const [id] = await state.supply.take(1);
 */
export class AdapterState {
  readonly dialect: AdapterDialect;
  readonly options: Readonly<AdapterOptions>;
  /** Equal for states whose supplies can stand for each other, given the same `ids`. */
  readonly key: string;
  supply: IdSupply;
  /** About the database, and so common to a pool's clients. */
  #answers = new Answers();
  /** About this client's own driver settings and model. */
  readonly #checks = new Answers();

  constructor({ dialect, options, ownOptions = [], openStore }: Settings) {
    // IdSupply refuses what is not an object, such as a URL.
    const common = isRow(options)
      ? Object.fromEntries(Object.entries(options).filter(([name]) => !ownOptions.includes(name)))
      : options;
    this.supply = new IdSupply(common, openStore);
    this.dialect = dialects[dialect];
    this.options = { ...options };
    this.key = options.ids === undefined ? textOf(common) : 'ids';
  }

  /** The state that `attachTo` put on an object or on its prototype, by any copy of this package. */
  static of(holder: unknown): AdapterState | undefined {
    return (holder as { [STATE]?: AdapterState } | undefined)?.[STATE];
  }

  /** For `idsOf`. `expected` says what the program should have passed. */
  static async sourceOf<Source extends IdSource>(holder: unknown, expected: string): Promise<Source> {
    const state = AdapterState.of(holder);
    if (!state) throw new SnowleaseError('INVALID_OPTION', `idsOf() takes ${expected}.`);
    return state.supply.source<Source>();
  }

  /**
   * Whether a client is set up already, as after a hot reload. The first set-up then stands, and there is a warning if
   * these options differ from its own.
   */
  static isSetUp(holder: unknown, options: AdapterOptions): boolean {
    const first = AdapterState.of(holder)?.options;
    if (!first) return false;
    const second = { ...options };
    const names = (Object.keys({ ...first, ...second }) as (keyof AdapterOptions)[]).filter((name) =>
      name === 'ids' ? first.ids !== second.ids : textOf(first[name]) !== textOf(second[name]),
    );
    if (names.length === 0) return true;
    warn(
      'This client is already set up for Snowflake IDs, so the second call has no effect. Its options differ in: ' +
        `${names.join(', ')}. Set each client up once, with all of its options.`,
      'setUpTwice',
    );
    return true;
  }

  attachTo<Holder extends object>(holder: Holder): Holder {
    return Object.defineProperty(holder, STATE, { value: this });
  }

  /**
   * From now on, uses one supply with every state that has this pool and equal options, so that a program may wrap its
   * pool for each request. Closing the pool releases the node, and so does `close` once each `user` has called it.
   */
  shareOn(pool: object, user: object = this): this {
    const { supplies, answers } = sharedBy(pool);
    const known = supplies.get(this.key);
    // A supply with other `ids` holds no lease, so it can be forgotten.
    if (known && known.ids === this.options.ids) this.supply = known;
    else supplies.set(this.key, this.supply);
    this.supply.join(user);
    this.#answers = answers;
    return this;
  }

  /** Calls `ask` once for all of a pool's clients, or again if it fails. */
  once<Answer>(question: string, ask: () => Promise<Answer>): Promise<Answer> {
    return this.#answers.get(question, ask);
  }

  /**
   * Refuses a driver that changes a BIGINT as it reads it, whichever setting is the cause, and then a `model` that
   * makes a number of a stored ID. It asks once.
   */
  async checkDriver(run: RunSql, remedy: string, model?: ModelCheck): Promise<void> {
    const refusal = await this.#checks.get('driver', async () => {
      const rounding = await this.#probe(run, remedy);
      if (rounding) return rounding;
      // A source that was given as `ids` may count from 1, as segments do.
      const { ids, layout = defaultLayout } = this.options;
      return (
        model && checkModel(this.dialect, run, model, ids === undefined && geometryOf(layout).width > 53)
      );
    });
    if (refusal) throw refusal;
  }

  /**
   * For a driver with a `readsRemedy`. Call it before `newId` is stored: it refuses the driver if that could not read
   * such an ID back. It asks once for all of a pool's clients.
   */
  async checkReads(run: RunSql, remedy: string, newId: unknown): Promise<void> {
    if (!isRounded(Number(newId))) return;
    const refusal = await this.once('reads', () => this.#probe(run, remedy));
    if (refusal) throw refusal;
  }

  /** Whether the options show that every new ID fits a JavaScript number. */
  get hasNarrowIds(): boolean {
    const { ids, layout } = this.options;
    const known = ids === undefined ? layout : (ids as Partial<IdSource>).layout;
    return known !== undefined && geometryOf(known).width <= 53;
  }

  /** Whether the lease can write only between the application's transactions, as on SQLite and PGlite. */
  hasOneWriter(run: RunSql): Promise<boolean> {
    return this.once('one writer', () => this.dialect.hasOneWriter(run));
  }

  /**
   * Call before every BEGIN. With one writer, no lease can be taken or renewed until the transaction ends, so that is
   * done here. This never fails: a transaction that needs no ID goes on, and an insert that needs one reports the cause.
   */
  async beforeTransaction(run: RunSql): Promise<void> {
    try {
      if (await this.hasOneWriter(run)) await this.supply.reserveAhead();
    } catch {}
  }

  /** Call when the client closes. It releases the node. A client that connects again is checked again. */
  close(user: object = this): Promise<void> {
    this.#checks.clear();
    return this.supply.leave(user);
  }

  async #probe(run: RunSql, remedy: string): Promise<SnowleaseError | undefined> {
    const [row = {}] = await this.dialect.echo(run, PROBE).then(undefined, (error: unknown) => {
      throw CANNOT_READ.test(String(error)) ? unsafeDriver('failed to read a BIGINT', remedy) : error;
    });
    // A proxy may give a row as an array.
    const read = String(row.id ?? row[0]);
    return read === PROBE ? undefined : unsafeDriver(`read the BIGINT ${PROBE} as ${read}`, remedy);
  }
}

/** A function counts by its source, since a program that sets up for each request makes its `onEvent` anew each time. */
function textOf(option: unknown): string {
  return JSON.stringify(option, (_, value: unknown) => {
    if (typeof value === 'function' || typeof value === 'bigint') return String(value);
    if (isPlain(value)) return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
    return isRow(value) && !Array.isArray(value) ? 'an instance' : value;
  });
}
