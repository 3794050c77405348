import { mysqlStore, mysqlStoreBeside } from '../../store/drivers/mysql2.js';
import { oncePerObject, overriding } from '../hooks/overriding.js';
import { buildsJson } from '../repair/long-integers.js';
import { exactCast, restoreNumbers, setBigintOptions, type Fields, type Options } from '../repair/mysql2.js';
import { digitKeepers } from '../repair/shapes.js';
import { releaseAfterEnd, type ClientDriver, type Ending } from './client-driver.js';
import { plainWrite } from './plain-writes.js';

/** A pool or a connection. One that returns promises wraps one that takes callbacks, as `pool` or `connection`. */
interface Mysql2 extends Ending {
  readonly pool?: Mysql2;
  readonly connection?: Mysql2;
  readonly config: Options & { readonly connectionConfig?: Options };
  query(options: Query | string, ...rest: unknown[]): unknown;
  release(): void;
  getConnection(done?: (error: unknown, connection?: Mysql2) => void): Promise<Mysql2>;
}

type Query = Options & { sql: string };
type Done = (error: unknown, rows: unknown, fields: Fields) => void;

const unwrapped = (client: Mysql2) => client.pool ?? client.connection ?? client;
const settingsOf = ({ config }: Mysql2) => config?.connectionConfig ?? config;

const exact = oncePerObject((client: Mysql2): Mysql2 =>
  overriding(client, {
    query(given: Query | string, ...rest: unknown[]) {
      const write = plainWrite(given, 'sql');
      return write ? client.query(write, ...rest) : exactQuery(client, given, rest);
    },
    // This changes nothing. Kysely calls it after every statement, and an override is faster than the stand-in's proxy.
    release: () => client.release(),
    getConnection: (done?: Parameters<Mysql2['getConnection']>[0]) =>
      done
        ? client.getConnection((error, connection) => done(error, connection && exact(connection)))
        : client.getConnection().then(exact),
    connection: client.connection && exact(client.connection),
  }),
);

function exactQuery(client: Mysql2, given: Query | string, rest: unknown[]): unknown {
  const settings = settingsOf(unwrapped(client));
  const options: Query = typeof given === 'string' ? { sql: given } : { ...given };
  // A typeCast slows every column. An ORM's own leaves integers alone, but the application's may round them.
  const cast = options.typeCast ?? settings.typeCast;
  const ownCast = typeof cast === 'function' ? cast : undefined;
  const mayRound = ownCast && !options.typeCast;
  if (mayRound || (cast !== false && buildsJson(options.sql))) {
    options.typeCast = exactCast(ownCast, settings.jsonStrings);
  }

  // bigNumberStrings has no effect without supportBigNumbers, and must not gain one now.
  const wantsStrings = settings.supportBigNumbers && settings.bigNumberStrings;
  const done = rest.at(-1) as Done;
  const isStream = typeof done !== 'function' && unwrapped(client) === client;
  const canRestore = !mayRound && !isStream && !(options.nestTables ?? settings.nestTables);
  const digits = setBigintOptions(options, { wantsStrings, canRestore });
  if (!digits) return client.query(options, ...rest);

  const rowsAsArray = options.rowsAsArray ?? settings.rowsAsArray;
  const keepsDigits = digitKeepers.get(rest[0] as object);
  if (typeof done !== 'function') {
    return (client.query(options, ...rest) as Promise<[unknown, Fields]>).then((reply) => {
      restoreNumbers(...reply, rowsAsArray, keepsDigits);
      return reply;
    });
  }
  const finish: Done = (error, rows, fields) => {
    restoreNumbers(rows, fields, rowsAsArray, keepsDigits);
    done(error, rows, fields);
  };
  return client.query(options, ...rest.with(-1, finish));
}

export const mysql2: ClientDriver<Mysql2> = {
  recognises: (client) => settingsOf(unwrapped(client as unknown as Mysql2))?.supportBigNumbers !== undefined,
  openStore: (client, options) =>
    'getConnection' in client ? mysqlStore(client, options) : mysqlStoreBeside(unwrapped(client), options),
  onClose: (client, release) => releaseAfterEnd(unwrapped(client), release),
  exact,
};
