import { LeaseInspector, type Query } from '@snowlease/core/inspect';
import mysql from 'mysql2/promise';
import pg from 'pg';
import { NAMESPACE, type Database } from './demo.js';

export async function showLeases(title: string, { url, dialect }: Database): Promise<void> {
  const pool = dialect === 'postgres' ? new pg.Pool({ connectionString: url }) : mysql.createPool(url);
  const query: Query = async (sql) =>
    pool instanceof pg.Pool
      ? (await pool.query<Record<string, unknown>>(sql)).rows
      : (await pool.query<mysql.RowDataPacket[]>(sql))[0];
  const { leases } = await new LeaseInspector(dialect, query).leases({ namespace: NAMESPACE, limit: 5 });
  await pool.end();

  console.log(`\n${title}`);
  console.table(
    leases.map((lease) => ({ ...lease, reservedUntil: new Date(lease.reservedUntil) })),
    ['node', 'state', 'holder', 'reservedUntil'],
  );
}
