import { randomBytes } from 'node:crypto';
import { defineId } from '@snowlease/core';
import { createTestIds } from '@snowlease/core/testing';
import Sqids from 'sqids';
import { fromString, fromUUID, toUUID } from 'typeid-js';
import { v7 } from 'uuid';
import { interleave, ratioOf, summarize, timed } from '../measure.ts';
import { spread, type Suite } from '../section.ts';

const [PLAIN, SEALED, TYPEID, SQIDS] = ['Snowlease, plain', 'Snowlease, sealed', 'typeid-js', 'Sqids'];

/** Measures the nanoseconds from a stored key to its public text and back, and checks that the key came back. */
function roundTrips<Key>(keys: Key[], roundTrip: (key: Key) => Key | undefined) {
  return async () => {
    const { cpuMs } = await timed(() => {
      for (const key of keys)
        if (roundTrip(key) !== key) throw new Error(`${String(key)} did not come back.`);
    });
    return (cpuMs * 1e6) / keys.length;
  };
}

export const run: Suite = async ({ quick }) => {
  const count = quick ? 100 : 20_000;
  const ids = (await createTestIds().take(count)).map(String);
  const uuids = ids.map(() => v7());
  // Sqids stops at 2^53, so it gets numbers that are 10 bits shorter.
  const numbers = ids.map((id, index) => Number(BigInt(id) >> 10n) + index);

  const plain = defineId('ord');
  const sealed = defineId('ord', { keys: [randomBytes(32).toString('base64')] });
  const sqids = new Sqids();

  // The slower two get fewer keys, so that a turn takes each about as long.
  const samples = await interleave(
    {
      [PLAIN]: roundTrips(ids, (id) => plain.decode(plain.encode(id))),
      [TYPEID]: roundTrips(uuids, (uuid) => toUUID(fromString(fromUUID(uuid, 'ord'), 'ord'))),
      [SEALED]: roundTrips(ids.slice(0, count / 4), (id) => sealed.decode(sealed.encode(id))),
      [SQIDS]: roundTrips(numbers.slice(0, count / 20), (number) => sqids.decode(sqids.encode([number]))[0]),
    },
    { rounds: quick ? 1 : 21, warmUp: quick ? 0 : 2 },
  );

  const speedUp = (ours: string, peer: string) => ratioOf(samples[peer]!, samples[ours]!);
  const [overTypeid, overSqids] = [speedUp(PLAIN, TYPEID), speedUp(SEALED, SQIDS)];
  const row = (name: string, ratio = '') => [name, spread(summarize(samples[name]!)), ratio];
  return [
    {
      id: 'public-ids',
      table: [
        ['Round trip', 'Nanoseconds', 'Times as fast as the next row'],
        row(PLAIN, spread(overTypeid, 2)),
        row(TYPEID),
        row(SEALED, spread(overSqids, 2)),
        row(SQIDS),
      ],
      targets: [
        {
          work: 'A plain round trip',
          target: `at least 2 × as fast as ${TYPEID}`,
          measured: `${spread(overTypeid, 2)} ×`,
          met: overTypeid.median >= 2,
        },
        {
          work: 'A sealed round trip',
          target: `faster than ${SQIDS}`,
          measured: `${spread(overSqids, 2)} ×`,
          met: overSqids.median > 1,
        },
      ],
    },
  ];
};
