import { mysqlStore, mysqlStoreBeside } from '../../store/drivers/mysql2.js';
import { oncePerObject, overriding } from '../hooks/overriding.js';
import { buildsJson } from '../repair/long-integers.js';
import { exactCast, type Options } from '../repair/mysql2.js';
import { releaseAfterEnd, type ClientDriver, type Ending } from './client-driver.js';

/** A pool or a connection. One that returns promises wraps one that takes callbacks, as `pool` or `connection`. */
interface Mysql2 extends Ending {
  readonly pool?: Mysql2;
  readonly connection?: Mysql2;
  readonly config: Options & { readonly connectionConfig?: Options };
  query(options: Query | string, ...rest: unknown[]): unknown;
  getConnection(done?: (error: unknown, connection?: Mysql2) => void): Promise<Mysql2>;
}

type Query = Options & { sql: string };

const unwrapped = (client: Mysql2) => client.pool ?? client.connection ?? client;
const settingsOf = ({ config }: Mysql2) => config?.connectionConfig ?? config;

const exact = oncePerObject((client: Mysql2): Mysql2 =>
  overriding(client, {
    query: (given: Query | string, ...rest: unknown[]) =>
      client.query(exactOptions(given, settingsOf(unwrapped(client))), ...rest),
    getConnection: (done?: Parameters<Mysql2['getConnection']>[0]) =>
      done
        ? client.getConnection((error, connection) => done(error, connection && exact(connection)))
        : client.getConnection().then(exact),
    connection: client.connection && exact(client.connection),
  }),
);

function exactOptions(given: Query | string, settings: Options): Query {
  const options: Query = typeof given === 'string' ? { sql: given } : { ...given };
  options.supportBigNumbers = true;
  // This has no effect without supportBigNumbers, and must not gain one now.
  options.bigNumberStrings = Boolean(settings.supportBigNumbers && settings.bigNumberStrings);
  // A typeCast slows every column. An ORM's own leaves integers alone, but the application's may round them.
  const cast = options.typeCast ?? settings.typeCast;
  const ownCast = typeof cast === 'function' ? cast : undefined;
  if ((ownCast && !options.typeCast) || (cast !== false && buildsJson(options.sql))) {
    options.typeCast = exactCast(ownCast, settings.jsonStrings);
  }
  return options;
}

export const mysql2: ClientDriver<Mysql2> = {
  recognises: (client) => settingsOf(unwrapped(client as unknown as Mysql2))?.supportBigNumbers !== undefined,
  openStore: (client, options) =>
    'getConnection' in client ? mysqlStore(client, options) : mysqlStoreBeside(unwrapped(client), options),
  onClose: (client, release) => releaseAfterEnd(unwrapped(client), release),
  exact,
};
