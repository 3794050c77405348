import mysql from 'mysql2/promise';
import { readConfig } from '../config';

/** The databases, in an order that can never change, because it decides where rows are looked for. */
export async function databaseUrls(): Promise<string[]> {
  const config = readConfig();
  if (config.DATABASE_URLS) return config.DATABASE_URLS;

  // For a trial on one server, the second database is made beside the first.
  const first = config.DATABASE_URL!;
  const second = new URL(first);
  second.pathname += '_2';
  const connection = await mysql.createConnection(first);
  try {
    await connection.query('CREATE DATABASE IF NOT EXISTS ??', [
      decodeURIComponent(second.pathname.slice(1)),
    ]);
  } finally {
    await connection.end();
  }
  return [first, second.href];
}
