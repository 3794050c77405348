// Short versions of the failovers in `npm run faults`, which plays all of them on every server.
import { startReplicated, type Replicated, type ServerKind } from '@snowlease/test-servers';
import { afterAll, beforeEach, describe, test } from 'vitest';
import { canStart, realServers } from '../support/databases.ts';
import { play } from '../../tools/faults/failover/play.ts';
import { SCENARIOS } from '../../tools/faults/failover/run.ts';

/** Where holders must outlive a promotion the reservation is long, so that a busy machine has seconds to spare. */
const RESERVATION_MS = {
  'replica 32 s behind': 12_000,
  'restore of a backup': 9000,
  'drop of the tables': 9000,
  'cut-over, old primary writable': 12_000,
  'cut-over just after the holders start': 30_000,
  'cut-over under an idle counter': 30_000,
  'reads go to a replica that lags': 9000,
  'steps for a planned cut-over': 15_000,
} satisfies Partial<Record<keyof typeof SCENARIOS, number>>;
type Name = keyof typeof RESERVATION_MS;

/** Those that rest on SQL which differs by server. test/core/rewind.test.ts restores and drops on each. */
const ON_EVERY_SERVER: Name[] = [
  'replica 32 s behind',
  'cut-over, old primary writable',
  'steps for a planned cut-over',
];
const ON_ONE_SERVER = (Object.keys(RESERVATION_MS) as Name[]).filter(
  (name) => !ON_EVERY_SERVER.includes(name),
);

// They start servers of their own, so they need the programs installed.
const kinds = realServers.map(({ name }) => name as ServerKind).filter(canStart);

/** Returns a function that plays a scenario. The tests of the enclosing suite share one pair, so they take turns. */
function playerOn(kind: ServerKind) {
  let pair: Replicated | undefined;
  beforeEach(async () => {
    await pair?.reset();
    pair ??= await startReplicated(kind);
    if (!pair) throw new Error(`${kind} is not installed.`);
  });
  afterAll(() => pair?.stop());
  return async (name: Name) => {
    const settings = { reservationMs: RESERVATION_MS[name], nodes: 8 };
    return (await play(SCENARIOS[name], kind, pair!, settings)).problems;
  };
}

const suites = [
  ...kinds.map((kind) => ({ kind, names: ON_EVERY_SERVER })),
  ...kinds.slice(0, 1).map((kind) => ({ kind, names: ON_ONE_SERVER })),
];

describe.concurrent.each(suites)('on $kind', ({ kind, names }) => {
  const problemsOf = playerOn(kind);
  test.for(names)('%s', { concurrent: false }, async (name, { expect }) => {
    expect(await problemsOf(name)).toEqual([]);
  });
});
