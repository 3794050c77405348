import type { Row } from '../../objects.js';
import { queryStore } from '../../store/query-store.js';
import type { Driver } from '../driver.js';
import { sessionless } from '../sessionless/driver.js';

/** An instance of `Bun.SQL`. */
interface BunSql {
  readonly options: { readonly adapter?: string };
  unsafe(sql: string, values: unknown[]): PromiseLike<Row[]>;
  close(options: { timeout: number }): Promise<void>;
}

declare const Bun: { SQL: new (options: object) => BunSql };

export const bunPostgres = bunSql('postgres', /^postgres/);
export const bunMysql = bunSql('mysql', /^(?:mysql|mariadb)/);

function bunSql(dialect: 'postgres' | 'mysql', adapter: RegExp): Driver<BunSql> {
  return sessionless<BunSql>({
    dialect,
    recognises: (client) =>
      'Bun' in globalThis && adapter.test(String((client.options as Row | undefined)?.adapter)),
    run: (client, sql, values) => client.unsafe(sql, values),
    // The pool may be full of transactions that wait for an ID, and shows nothing of its connections. So each
    // statement logs in.
    openStore: ({ options: settings }, options) =>
      queryStore(
        dialect,
        async (sql, values) => {
          const own = new Bun.SQL({ ...settings, max: 1 });
          try {
            // A server may have autocommit off.
            if (dialect === 'mysql') await own.unsafe('SET autocommit = 1', []);
            return await own.unsafe(sql, values);
          } finally {
            await own.close({ timeout: 0 });
          }
        },
        options,
      ),
    readsRemedy: 'Create the client with `bigint: true`',
  });
}
