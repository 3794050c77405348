import type { Database } from './database.js';

export interface Lease {
  readonly namespace: string;
  readonly node: number;
  readonly holder: string | null;
  readonly reservedUntil: number;
  readonly clockSkew: number;
  readonly state: 'held' | 'released' | 'expired';
}

export interface Leases {
  readonly databaseTime: number;
  readonly leases: Lease[];
}

interface Filter {
  readonly namespace?: string;
  readonly heldOnly?: boolean;
  /** Past this, the reservations that ended first are left out. */
  readonly limit: number;
}

export async function readLeases(
  database: Database,
  { namespace, heldOnly, limit }: Filter,
): Promise<Leases> {
  const databaseTime = await database.now();
  const rows = await database.selectIfExists(
    `SELECT namespace, node, holder, reserved_until, clock_skew FROM ${database.table('snowlease_worker')}
     WHERE ${namespace === undefined ? 'TRUE' : 'namespace = ?'}
       AND ${heldOnly ? `holder IS NOT NULL AND reserved_until >= ${databaseTime}` : 'TRUE'}
     ORDER BY reserved_until DESC LIMIT ${limit}`,
    namespace === undefined ? [] : [namespace],
  );
  const leases = rows.map((row): Lease => {
    const holder = row.holder as string | null;
    const reservedUntil = Number(row.reserved_until);
    return {
      namespace: String(row.namespace),
      node: Number(row.node),
      holder,
      reservedUntil,
      clockSkew: Number(row.clock_skew),
      state: holder === null ? 'released' : reservedUntil >= databaseTime ? 'held' : 'expired',
    };
  });
  leases.sort((a, b) => a.namespace.localeCompare(b.namespace, 'en') || a.node - b.node);
  return { databaseTime, leases };
}
