import { SnowleaseError } from '../error.js';
import { geometryOf } from '../id/geometry.js';
import { defaultLayout } from '../id/layout.js';
import type { IdSource } from '../source/id-source.js';
import { warn } from '../source/system.js';
import type { AdapterDialect, RunSql } from './dialect.js';
import { IdSupply, type AdapterOptions, type OpenStore } from './id-supply.js';
import { isPlain, isRow, type Row } from './objects.js';
import { checkModel, type ModelCheck } from './rounding-model.js';

// Beyond 2^53, so rounding changes it. Its bytes are not valid UTF-8, so pg's binary mode changes it too.
const PROBE = String(0x7e_fd_fc_fb_fa_f9_f8_f7n);

// Under Prisma, pg's binary mode fails in its BIGINT parser. libsql refuses an integer that a number cannot hold.
const CANNOT_READ = /readInt32BE|safely represented/;

const ATTACHMENT = Symbol.for('snowlease.attachment');

export interface AttachmentSettings {
  readonly dialect: AdapterDialect;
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
 * const attachment = new Attachment({
 *   dialect: dialects.postgres,
 *   options: { namespace: 'shop' },
 *   openStore: (options) => postgresStore(pool, options),
 * });
 * const [id] = await attachment.supply.take(1);
 * await attachment.close();
 */
export class Attachment {
  readonly dialect: AdapterDialect;
  readonly supply: IdSupply;
  readonly #options: AdapterOptions;
  #probe: Promise<string> | undefined;
  #modelCheck: Promise<void> | undefined;
  #driverIsExact = false;
  #oneWriter: Promise<boolean> | undefined;
  #closing: Promise<void> | undefined;

  constructor({ dialect, options, ownOptions = [], openStore }: AttachmentSettings) {
    const shared = Object.entries(options).filter(([name]) => !ownOptions.includes(name));
    // IdSupply refuses what is not an object, such as a URL.
    this.supply = new IdSupply(isRow(options) ? Object.fromEntries(shared) : options, openStore);
    this.dialect = dialect;
    this.#options = { ...options };
  }

  /** The attachment that `attachTo` put on an object or on its prototype, by any copy of this package. */
  static of(holder: unknown): Attachment | undefined {
    return (holder as { [ATTACHMENT]?: Attachment } | undefined)?.[ATTACHMENT];
  }

  /** For `idsOf`. `expected` says what the program should have passed. */
  static async sourceOf<Source extends IdSource>(holder: unknown, expected: string): Promise<Source> {
    const attachment = Attachment.of(holder);
    if (!attachment) throw new SnowleaseError('INVALID_OPTION', `idsOf() takes ${expected}.`);
    return attachment.supply.source<Source>();
  }

  /**
   * Whether a client is set up already, as after a hot reload. The first set-up then stands, and there is a warning if
   * these options differ from its own.
   */
  static isSetUp(holder: unknown, options: object): boolean {
    const names = Attachment.of(holder)?.differences(options);
    if (names?.length) {
      warn(
        'This client is already set up for Snowflake IDs, so the second call has no effect. Its options differ in: ' +
          `${names.join(', ')}. Set each client up once, with all of its options.`,
        'setUpTwice',
      );
    }
    return names !== undefined;
  }

  attachTo<Holder extends object>(holder: Holder): Holder {
    return Object.defineProperty(holder, ATTACHMENT, { value: this });
  }

  /** The names of the options that are not as they were at set-up. */
  differences(options: object): string[] {
    return differingKeys(this.#options as Row, { ...options });
  }

  /** Whether `checkDriver` has passed. A hot path asks this first, to save a promise. */
  get driverIsExact(): boolean {
    return this.#driverIsExact;
  }

  /**
   * Refuses a driver that changes a BIGINT as it reads it, whichever setting is the cause, and then a `model` that
   * makes a number of a stored ID. It asks once.
   */
  async checkDriver(run: RunSql, remedy: string, model?: ModelCheck): Promise<void> {
    this.#probe ??= Promise.resolve(this.dialect.echo(run, PROBE)).then(
      ([row]) => String(row?.id),
      (error: unknown) => {
        this.#probe = undefined;
        throw CANNOT_READ.test(String(error)) ? unsafeDriver('failed to read a BIGINT', remedy) : error;
      },
    );
    const read = await this.#probe;
    if (read !== PROBE) throw unsafeDriver(`read the BIGINT ${PROBE} as ${read}`, remedy);
    if (model) {
      // A source that was given as `ids` may count from 1, as segments do.
      const { ids, layout = defaultLayout } = this.#options;
      const idsAreLarge = ids === undefined && geometryOf(layout).width > 53;
      await (this.#modelCheck ??= checkModel(this.dialect, run, model, idsAreLarge));
    }
    this.#driverIsExact = true;
  }

  /** Whether the lease can write only between the application's transactions, as on SQLite and PGlite. It asks once. */
  hasOneWriter(run: RunSql): Promise<boolean> {
    return (this.#oneWriter ??= this.dialect.hasOneWriter(run).catch((error: unknown) => {
      this.#oneWriter = undefined;
      throw error;
    }));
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
  close(): Promise<void> {
    this.#probe = undefined;
    this.#modelCheck = undefined;
    this.#driverIsExact = false;
    // A second call waits for the release that the first one began.
    const earlier = this.#closing?.catch(() => {});
    return (this.#closing = this.supply.close().finally(() => earlier));
  }
}

/**
 * The error for a driver that cannot be trusted with IDs.
 *
 * @example
 * unsafeDriver('read an ID as a number', 'Remove parseInt8').code; // 'UNSAFE_DRIVER'
 */
export function unsafeDriver(symptom: string, remedy: string): SnowleaseError {
  return new SnowleaseError(
    'UNSAFE_DRIVER',
    `The database driver ${symptom}, so it would change IDs. ${remedy}.`,
  );
}

const isData = (value: unknown): value is Row => Array.isArray(value) || isPlain(value);

/** Arrays, plain objects and dates are compared by content. A function or a source equals only itself. */
function differingKeys(first: Row, second: Row): string[] {
  return Object.keys({ ...first, ...second }).filter((key) => {
    const [a, b] = [first[key], second[key]];
    if (a === b) return false;
    if (a instanceof Date && b instanceof Date) return a.getTime() !== b.getTime();
    return !isData(a) || !isData(b) || differingKeys(a, b).length > 0;
  });
}
