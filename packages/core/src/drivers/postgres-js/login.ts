// This uses postgres.js's parsed `options`, which are undocumented. test/core/postgres-js.test.ts notices a change.
import type { Socket } from 'node:net';
import type { LeaseStore } from '../../lease/store.js';
import { livesByRequest } from '../../platform.js';
import { invalidOption } from '../../validate.js';
import type { LeaseConnection, SqlResult } from '../../store/connection.js';
import { sqlStore } from '../../store/sql-store.js';
import type { StoreOptions } from '../../store/tables.js';
import { leaseNameFor, SKIPPED_STANDBY, unreplicated } from '../pg/login.js';

interface Settings {
  readonly host: string[];
  readonly port: number[];
  readonly path?: string | false;
  readonly connection?: { application_name?: string };
  socket?(settings: Settings, host?: string, port?: number): Socket | Promise<Socket>;
}

interface Sql {
  readonly options: Settings;
  unsafe(text: string, values: readonly unknown[]): { raw(): Promise<Result | Result[]> };
  end(options: { timeout: number }): Promise<void>;
}

type Result = (Buffer | null)[][] & { count: number | null; columns?: { name: string }[] | null };

const ignore = () => {};

/**
 * Keeps leases in PostgreSQL through postgres.js. `sql` lends its settings, but none of its connections: the store
 * opens its own, with the module's function `postgres`.
 *
 * @example
 * import postgres from 'postgres';
 *
 * const sql = postgres(process.env.DATABASE_URL!);
 * const store = postgresJsStore(postgres, sql);
 */
export function postgresJsStore(
  postgres: (...args: never[]) => object,
  sql: { readonly options: object },
  options?: StoreOptions,
): LeaseStore {
  if (typeof postgres !== 'function' || 'unsafe' in postgres) {
    throw invalidOption(
      'The first argument of postgresJsStore',
      "the default export of 'postgres'",
      postgres,
    );
  }
  if (!Array.isArray((sql as Sql | undefined)?.options?.host)) {
    throw invalidOption('The second argument of postgresJsStore', 'the result of postgres()', sql);
  }
  const open = postgres as (settings: object) => Sql;
  return sqlStore('postgres', { connect: (signal) => logIn(open, (sql as Sql).options, signal) }, options);
}

async function logIn(open: (settings: object) => Sql, settings: Settings, signal: AbortSignal) {
  const sockets = new Sockets(settings);
  let skippedStandby = false;
  const sql = open({
    ...settings,
    max: 1,
    min: 0,
    idle_timeout: null,
    max_lifetime: null,
    fetch_types: false,
    no_subscribe: true,
    debug: false,
    // None of the application's conversions, listeners or shared state.
    types: {},
    transform: { column: {}, value: {}, row: {} },
    parameters: {},
    shared: { retries: 0, typeArrayMap: {} },
    onclose: undefined,
    onnotice: ({ routine }: { routine?: string }) => (skippedStandby ||= routine === SKIPPED_STANDBY),
    connection: {
      ...settings.connection,
      application_name: leaseNameFor(settings.connection?.application_name),
    },
    // On workerd the driver has sockets of another kind, and they end with the request anyway.
    ...(!livesByRequest() && {
      socket: (_: unknown, host?: string, port?: number) => sockets.open(host, port),
    }),
  });

  async function query(text: string, values: readonly unknown[] = []): Promise<SqlResult> {
    skippedStandby = false;
    const reply = await sql.unsafe(text, values).raw();
    if (skippedStandby) throw unreplicated();
    // Several statements give a list of results.
    const result = ('count' in reply ? reply : reply.at(-1)) as Result;
    const named = (row: Result[number]) =>
      Object.fromEntries(row.map((value, at) => [result.columns![at]!.name, value && value.toString()]));
    return { rows: [...result].map(named), affectedRows: result.count ?? 0 };
  }
  const destroy = () => {
    sockets.destroy();
    sql.end({ timeout: 0 }).catch(ignore);
  };

  signal.addEventListener('abort', destroy);
  // postgres.js logs in at its first statement.
  await query('SELECT 1');
  sockets.keepOnlyThisOne();
  return { query, script: query, close: () => sql.end({ timeout: 1 }), destroy } satisfies LeaseConnection;
}

/** postgres.js shows no socket, so the store makes them itself, in order to let the process exit and to end a hang. */
class Sockets {
  readonly #settings: Settings;
  #socket: Socket | undefined;
  #attempts = 0;
  #mayConnect = true;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  /** postgres.js 4 names the host to try. Version 3 does not, so each attempt takes the next. */
  async open(host?: string, port?: number): Promise<Socket> {
    const settings = this.#settings;
    const at = this.#attempts++ % settings.host.length;
    // The driver would log in again unseen. The store must know, since the new server may be another one.
    if (!this.#mayConnect) throw new Error('The connection is closed.');
    if (settings.socket) return (this.#socket = await settings.socket(settings, host, port));

    const target = { host: host ?? settings.host[at]!, port: port ?? settings.port[at]! };
    const net = process.getBuiltinModule('node:net');
    const socket = (this.#socket = net.connect(settings.path ? { path: settings.path } : target));
    try {
      await new Promise((resolve, reject) =>
        socket.on('error', reject).on('close', reject).on('connect', resolve),
      );
    } catch (error) {
      if (host !== undefined || at === settings.host.length - 1) throw error;
      return this.open();
    }
    // Version 3 takes the name for TLS from the socket.
    return Object.assign(socket.setNoDelay(), target);
  }

  keepOnlyThisOne(): void {
    this.#mayConnect = false;
    this.#socket?.unref?.();
  }

  destroy(): void {
    this.#mayConnect = false;
    this.#socket?.destroy();
  }
}
