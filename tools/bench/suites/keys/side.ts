// One ORM with one kind of key. Making the keys is part of the time.
import { timed } from '../../measure.ts';
import { serve } from '../../side-process.ts';
import { roundTripsOf } from '../adapters/round-trips.ts';
import type { KeyKind, OpenKeyedApp, Row } from './app.ts';
import { WORKS, type WorkName } from './works.ts';

const [orm, url, kind] = process.argv.slice(2);
const { open }: { open: OpenKeyedApp } = await import(`./${orm}.ts`);
const app = await open(url!, kind as KeyKind);

async function newRows(count: number, customer_id: unknown, keysFirst: boolean): Promise<Row[]> {
  const keys = keysFirst ? await app.newKeys?.(count) : undefined;
  return Array.from({ length: count }, (_, index) => {
    const row: Row = { label: `row ${index}` };
    if (customer_id !== undefined) row.customer_id = customer_id;
    if (keys) row.id = keys[index];
    return row;
  });
}

const [customer] = await app.insert('customers', await newRows(1, undefined, true));

/** Each resolves to the keys of all its rows. */
const writes: Record<WorkName, (rows: number) => Promise<unknown[]>> = {
  // The adapter fills the key, as the server does with auto-increment.
  single: async (rows) =>
    app.insert('orders', await newRows(rows, customer, kind === 'uuid' || !!app.prefersKeysFirst)),
  bulk: async (rows) => app.insert('orders', await newRows(rows, customer, true)),
  family: (rows) =>
    app.transaction(async (insert) => {
      const [parent] = await insert('customers', await newRows(1, undefined, true));
      return [parent, ...(await insert('orders', await newRows(rows - 1, parent, true)))];
    }),
};

async function write(work: WorkName): Promise<void> {
  const { rows } = WORKS[work];
  const keys = await writes[work](rows);
  if (keys.length !== rows || keys.includes(undefined)) throw new Error(`${orm} gave no key for some row.`);
}

const commands = {
  round: (work: WorkName) =>
    timed(async () => {
      for (let call = 0; call < WORKS[work].callsPerRound; call++) await write(work);
    }),
  /** Concurrent calls share a wait for the disk, so far more of them run in the time. */
  warmUp: (work: WorkName) =>
    timed(() => Promise.all(Array.from({ length: WORKS[work].callsPerRound }, () => write(work)))),
  countStatements: (work: WorkName) => roundTripsOf(() => write(work)),
};
export type Commands = typeof commands;

serve(commands, () => app.close());
