import { SnowleaseError } from '@snowlease/core';
import { FIRST_UNSAFE_INTEGER } from '@snowlease/core/adapter';

export interface RawClient {
  $queryRawUnsafe(sql: string): PromiseLike<Record<string, unknown>[]>;
}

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
    this.#passed = read === FIRST_UNSAFE_INTEGER;
    if (this.#passed) return;
    throw new SnowleaseError(
      'UNSAFE_DRIVER',
      `The database driver read the BIGINT ${FIRST_UNSAFE_INTEGER} as ${read}, so it would round IDs. Remove bigIntAsNumber ` +
        "from mariadb's settings, or the call to pg.types.setTypeParser for type 20 (INT8).",
    );
  }

  async #read(): Promise<string> {
    try {
      const [row] = await this.#client.$queryRawUnsafe(`SELECT ${FIRST_UNSAFE_INTEGER} AS probe`);
      return String(row?.probe);
    } catch (error) {
      this.#reading = undefined;
      throw error;
    }
  }
}
