import mysql from 'mysql2/promise';
import pg from 'pg';

export interface Session {
  /** Every BIGINT is a string. */
  query(sql: string): Promise<Record<string, string>[]>;
  end(): Promise<void>;
}

const ignore = () => {};

/** One connection that stays open between statements, and whose loss shows only as a failed statement. */
export async function openSession(url: string): Promise<Session> {
  if (url.startsWith('mysql:')) {
    const settings = {
      uri: url,
      allowPublicKeyRetrieval: true,
      supportBigNumbers: true,
      bigNumberStrings: true,
    };
    const connection = (await mysql.createConnection(settings)).on('error', ignore);
    return {
      query: async (sql) => (await connection.query(sql))[0] as Record<string, string>[],
      end: () => connection.end().catch(ignore),
    };
  }
  const client = new pg.Client(url).on('error', ignore);
  await client.connect();
  return {
    query: async (sql) => (await client.query<Record<string, string>>(sql)).rows,
    end: () => client.end().catch(ignore),
  };
}
