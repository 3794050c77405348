import { inspect } from 'node:util';
import { onTestFinished } from 'vitest';
import type { TestServer } from '../support/databases.ts';
import { Choices } from './choices.ts';
import { openTables } from './tables.ts';

export interface Connection {
  readonly url: string;
  readonly dialect: TestServer['dialect'];
  readonly withAdapter: boolean;
  /** To be called for each statement that the ORM sends. */
  readonly onQuery: (sql: string, bindings: unknown) => void;
}

type Statement<Client> = (client: Client, choose: Choices, dialect: Connection['dialect']) => unknown;

/** An ORM, and the kinds of statement to generate for it, by name. */
export interface Subject<Client> {
  /** Resolves once the adapter's own set-up queries are done. */
  connect(connection: Connection): Promise<{ client: Client; close(this: void): Promise<void> }>;
  /** These give no value for an ID column. Everything about them must be the same. */
  readonly reads: Record<string, Statement<Client>>;
  readonly writes: Record<string, Statement<Client>>;
  /** These bring valid IDs, so the SQL may differ. What they return, the error's code and the stored rows may not. */
  readonly withIds: Record<string, Statement<Client>>;
}

export interface Difference {
  kind: string;
  seed: number;
  in: string;
  sent?: string;
  plain: string;
  adapted: string;
}

const FIRST_SEED = Number(process.env.SNOWLEASE_TEST_SEED ?? 1);
const SEEDS_PER_KIND = 25;
const WRITES_PER_RESET = 5;

/**
 * Runs each generated statement with and without the adapter, on two databases that hold the same rows. Returns the
 * first difference of each kind of statement, and the kinds that show nothing because they never succeeded.
 */
export async function compare<Client>(subject: Subject<Client>, server: TestServer, only?: string) {
  const sides = [await openSide(subject, server, false), await openSide(subject, server, true)] as const;
  const differences: Difference[] = [];
  const neverSucceeded: string[] = [];
  let refused = 0;

  for (const group of ['reads', 'writes', 'withIds'] as const) {
    for (const [kind, statement] of Object.entries(subject[group])) {
      if (only !== undefined && kind !== only) continue;
      let succeeded = false;
      for (let index = 0; index < SEEDS_PER_KIND; index++) {
        if (index === 0 || (group !== 'reads' && index % WRITES_PER_RESET === 0)) {
          await Promise.all(sides.map((side) => side.reset()));
        }
        const seed = FIRST_SEED + index;
        const run = (side: (typeof sides)[0]) => side.run(statement, seed, group !== 'reads');
        const [plain, adapted] = await Promise.all([run(sides[0]), run(sides[1])]);
        if (plain.error) refused++;
        else succeeded = true;

        const aspects = ['result', 'errorCode', 'rows', ...(group === 'withIds' ? [] : ['error', 'sent'])];
        const aspect = aspects.find((each) => plain[each] !== adapted[each]);
        if (aspect === undefined) continue;
        const shown = aspect === 'result' && (plain.error || adapted.error) ? 'error' : aspect;
        differences.push({
          kind,
          seed,
          in: shown,
          ...(shown !== 'sent' && { sent: plain.sent }),
          plain: plain[shown],
          adapted: adapted[shown],
        });
        break;
      }
      if (!succeeded) neverSucceeded.push(kind);
    }
  }
  return { differences, neverSucceeded, refused };
}

async function openSide<Client>(subject: Subject<Client>, server: TestServer, withAdapter: boolean) {
  const { name, url, rows, reset } = await openTables(server);
  let sent: string[] = [];
  // Unlike JSON, this text tells 1 from '1' and 1n, and a plain value from an object that prints as one.
  const show = (value: unknown) =>
    inspect(value, { depth: null, breakLength: Infinity, compact: true }).replaceAll(name, 'test');
  const onQuery = (sql: string, bindings: unknown) => void sent.push(show([sql, bindings]));
  const { client, close } = await subject.connect({ url, dialect: server.dialect, withAdapter, onQuery });
  onTestFinished(close);

  async function run(statement: Statement<Client>, seed: number, writes: boolean) {
    sent = [];
    const outcome = { result: '', error: '', errorCode: '' };
    try {
      outcome.result = show(await statement(client, new Choices(seed), server.dialect));
    } catch (thrown) {
      const error = thrown as Error & { code?: string };
      outcome.error = show([error.name, error.message]);
      outcome.errorCode = show(error.code ?? error.name);
    }
    return { ...outcome, sent: sent.join('\n'), rows: writes ? show(await rows()) : '' };
  }
  return { run, reset };
}
