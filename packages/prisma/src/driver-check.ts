import { SnowleaseError } from '@snowlease/core';

export interface RawClient {
  $queryRawUnsafe(sql: string): PromiseLike<Record<string, unknown>[]>;
}

// 2^53 + 1, the first integer that a JavaScript number cannot hold.
const PROBE = '9007199254740993';

/** Prisma turns whatever the driver gives it into a bigint, so a rounded ID would look like an exact one. */
export class DriverCheck {
  readonly #client: RawClient;
  #reading: Promise<string> | undefined;
  #passed = false;

  constructor(client: RawClient) {
    this.#client = client;
  }

  get passed(): boolean {
    return this.#passed;
  }

  /** Sends one statement in the life of the client, unless that statement fails. */
  async run(): Promise<void> {
    const read = await (this.#reading ??= this.#read());
    this.#passed = read === PROBE;
    if (this.#passed) return;
    throw new SnowleaseError(
      'UNSAFE_DRIVER',
      `The database driver read the BIGINT ${PROBE} as ${read}, so it would round IDs. Remove bigIntAsNumber ` +
        "from mariadb's settings, or the call to pg.types.setTypeParser for type 20 (INT8).",
    );
  }

  async #read(): Promise<string> {
    try {
      const [row] = await this.#client.$queryRawUnsafe(`SELECT ${PROBE} AS probe`);
      return String(row?.probe);
    } catch (error) {
      this.#reading = undefined;
      throw error;
    }
  }
}
