// Local stand-ins for the HTTP endpoints of Neon, PlanetScale and libSQL, each in front of a real database. They
// speak as much of each protocol as its client uses here.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect, type AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { openSqlite } from '@snowlease/test-servers';
import mysql from 'mysql2/promise';
import pg from 'pg';
import { onTestFinished } from 'vitest';
import { createWebSocketStream, WebSocketServer } from 'ws';

type Answer = [status: number, body: object];

async function serve(answer: (body) => Promise<Answer>) {
  const server = createServer((request, response) => {
    void json(request)
      .then(answer)
      .then(([status, body]) =>
        response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body)),
      );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { server, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

/** Also passes WebSockets on to the database, as Neon does for its `Pool`. */
export async function neonEndpoint(databaseUrl: string) {
  const statements: string[] = [];
  const pool = new pg.Pool({ connectionString: databaseUrl }).on('error', () => {});
  onTestFinished(() => pool.end());
  const types = { getTypeParser: () => String };

  const { server, url } = await serve(async (body) => {
    const client = await pool.connect();
    const run = async ({ query, params }) => {
      statements.push(query);
      const { command, rowCount, fields, rows } = await client.query({
        text: query,
        values: params,
        rowMode: 'array',
        types,
      });
      return { command, rowCount, fields, rows };
    };
    try {
      if (!body.queries) return [200, await run(body)];
      const results: object[] = [];
      await client.query('BEGIN');
      for (const query of body.queries) results.push(await run(query));
      return [200, { results }];
    } catch (error) {
      const { message, code, severity } = error as pg.DatabaseError;
      return [400, { message, code, severity }];
    } finally {
      if (body.queries) await client.query('COMMIT');
      client.release();
    }
  });

  const { hostname, port } = new URL(databaseUrl);
  new WebSocketServer({ server }).on('connection', (socket) => {
    const upstream = connect(Number(port), hostname).on('error', () => {});
    socket.on('close', () => upstream.destroy());
    upstream.pipe(createWebSocketStream(socket).on('error', () => {})).pipe(upstream);
  });
  return { url, statements };
}

const VITESS_TYPES = { 1: 'INT8', 3: 'INT32', 8: 'INT64', 245: 'JSON', 246: 'DECIMAL', 252: 'TEXT' };

export async function planetScaleEndpoint(databaseUrl: string) {
  const statements: string[] = [];
  const pool = mysql.createPool({ uri: databaseUrl, supportBigNumbers: true, bigNumberStrings: true });
  const transactions = new Map<string, mysql.PoolConnection>();
  onTestFinished(() => pool.end());

  const { url } = await serve(async ({ query, session: given }) => {
    statements.push(query);
    const session = given ?? { signature: crypto.randomUUID() };
    if (query === 'BEGIN') transactions.set(session.signature, await pool.getConnection());
    const connection = transactions.get(session.signature);
    try {
      const asBytes = { sql: query, rowsAsArray: true, typeCast: (field) => field.buffer() };
      const [reply, columns] = await (connection ?? pool).query<
        mysql.RowDataPacket[][] & mysql.ResultSetHeader
      >(asBytes);
      if (/^(COMMIT|ROLLBACK)$/.test(query) && transactions.delete(session.signature)) connection!.release();
      if (!columns) {
        return [
          200,
          { session, result: { rowsAffected: `${reply.affectedRows}`, insertId: `${reply.insertId}` } },
        ];
      }
      const fields = columns.map(({ name, type, characterSet }) => ({
        name,
        type: VITESS_TYPES[type!] ?? 'VARCHAR',
        charset: characterSet,
      }));
      const rows = reply.map((row) => ({
        lengths: row.map((value) => `${value?.length ?? -1}`),
        values: Buffer.concat(row.filter((value) => value !== null) as never[]).toString('base64'),
      }));
      return [200, { session, result: { fields, rows } }];
    } catch (error) {
      const { message, errno, sqlState } = error as mysql.QueryError;
      const text = `target: shop.-.primary: vttablet: ${message} (errno ${errno}) (sqlstate ${sqlState}): Sql: "${query}"`;
      return [200, { session, error: { code: 'UNKNOWN', message: text } }];
    }
  });
  return { url: url.replace('//', '//user:password@'), statements };
}

/** Hrana 2. Each stream has a connection of its own to the file. */
export async function libsqlEndpoint(fileUrl: string) {
  const statements: string[] = [];
  const open = () => ({
    database: openSqlite(fileUrl).defaultSafeIntegers(),
    texts: new Map<number, string>(),
  });
  const streams = new Map<string, ReturnType<typeof open>>();
  const decode = ({ type, value }) => (type === 'integer' ? BigInt(value) : (value ?? null));
  const TYPES = { bigint: 'integer', number: 'float', string: 'text', object: 'null' };
  const encode = (value) => ({
    type: TYPES[typeof value],
    value: typeof value === 'bigint' ? `${value}` : value,
  });

  const { url } = await serve(async ({ baton: given, requests }) => {
    let baton = given ?? crypto.randomUUID();
    if (!given) streams.set(baton, open());
    const { database, texts } = streams.get(baton)!;
    database.pragma('busy_timeout = 0');

    function execute({ sql, sql_id, args = [] }) {
      const statement = database.prepare<unknown[], unknown[]>(sql ?? texts.get(sql_id));
      statements.push(statement.source);
      if (!statement.reader) {
        const { changes, lastInsertRowid } = statement.run(args.map(decode));
        return { cols: [], rows: [], affected_row_count: changes, last_insert_rowid: `${lastInsertRowid}` };
      }
      const cols = statement.columns().map(({ name, type }) => ({ name, decltype: type }));
      const rows = statement.raw().all(args.map(decode));
      return { cols, rows: rows.map((row) => row.map(encode)), affected_row_count: 0 };
    }
    function batch({ steps }) {
      const [results, errors]: [unknown[], unknown[]] = [[], []];
      const holds = (condition) =>
        !condition || (condition.type === 'not' ? !holds(condition.cond) : results[condition.step] !== null);
      for (const { condition, stmt } of steps) {
        const { result = null, error = null } = holds(condition) ? attempt(() => execute(stmt)) : {};
        results.push(result);
        errors.push(error);
      }
      return { step_results: results, step_errors: errors };
    }

    const results = requests.map((request) => {
      const { result, error } = attempt(() => {
        if (request.type === 'store_sql') texts.set(request.sql_id, request.sql);
        if (request.type === 'close') [baton] = [null, database.close()];
        if (request.type === 'batch') return batch(request.batch);
        return request.type === 'execute' ? execute(request.stmt) : undefined;
      });
      return error ? { type: 'error', error } : { type: 'ok', response: { type: request.type, result } };
    });
    return [200, { baton, base_url: null, results }];
  });
  return { url, statements };
}

function attempt(work: () => unknown): { result?: unknown; error?: object } {
  try {
    return { result: work() };
  } catch (error) {
    const { message, code } = error as Error & { code: string };
    return { error: { message: `SQLite error: ${message}`, code } };
  }
}
