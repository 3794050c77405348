// One side of the comparison of an ORM with and without its adapter.
import { timed } from '../../measure.ts';
import { serve } from '../../side-process.ts';
import type { NewOrder, OpenApp } from './app.ts';
import { roundTripsOf } from './round-trips.ts';

export interface Inserts {
  calls: number;
  rowsPerCall: number;
  customer: bigint;
  /** Sends the calls concurrently. That is for warming up: they share a wait for the disk, so far more of them run. */
  atOnce: boolean;
  /** One for each row. The side with the adapter gets none. */
  ids: BigInt64Array | undefined;
}

const [adapter, url, side] = process.argv.slice(2);
const { open }: { open: OpenApp<unknown> } = await import(`./${adapter}.ts`);
const app = await open(url!, side === 'ours');

/** Makes the rows, ready-made IDs included, and returns the work to measure. */
function prepare({ calls, rowsPerCall, customer, ids, atOnce }: Inserts) {
  const customer_id = app.toId(customer);
  const orderAt = (index: number): NewOrder<unknown> =>
    ids
      ? { customer_id, label: `order ${index}`, id: app.toId(ids[index]!) }
      : { customer_id, label: `order ${index}` };
  const batches = Array.from({ length: calls }, (_, call) =>
    Array.from({ length: rowsPerCall }, (_, row) => orderAt(call * rowsPerCall + row)),
  );
  const insert = async (rows: NewOrder<unknown>[]) => {
    try {
      await (rowsPerCall === 1 ? app.insertOne(rows[0]!) : app.insertMany(rows));
    } catch (error) {
      // A duplicate key does not end the run. It is counted afterwards, as a row that is missing from the table.
      if (!/duplicate|unique constraint/i.test(String(error))) throw error;
    }
  };
  return async () => {
    if (atOnce) await Promise.all(batches.map(insert));
    else for (const rows of batches) await insert(rows);
  };
}

const commands = {
  insert: (inserts: Inserts) => timed(prepare(inserts)),
  countStatements: (inserts: Inserts) => roundTripsOf(prepare(inserts)),
  read: () => timed(() => app.readAsJson()),
  json: () => app.readAsJson(),
};
export type Commands = typeof commands;

serve(commands, () => app.close());
