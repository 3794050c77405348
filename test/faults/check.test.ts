import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { seededRandom } from '../../tools/support/random.ts';
import { checkJournals } from '../../tools/faults/check.ts';
import { openJournal } from '../../tools/faults/journal.js';

/** The first ID of a tick. Above 2^53, so that neighbours are equal as numbers. */
const BASE = 319807291392151557n & ~4095n;
const idsFrom = (offset: number, length: number) =>
  Array.from({ length }, (_, index) => BASE + BigInt(offset + index));

/** Each argument is one holder's batches. */
function check(...holders: (bigint[] | 'failover')[][]) {
  const folder = mkdtempSync(join(tmpdir(), 'snowlease-journals-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const paths = holders.map((batches, index) => {
    const path = join(folder, `holder-${index}`);
    const journal = openJournal(path);
    for (const batch of batches) {
      if (batch === 'failover') journal.markFailover();
      else journal.record(batch);
    }
    return path;
  });
  return checkJournals(paths);
}

test('runs that touch but do not overlap have no finding', () => {
  expect(check([idsFrom(0, 4000), idsFrom(4000, 96)], [idsFrom(4096, 10)])).toEqual({
    ids: 4106,
    repeats: 0,
    sharedTicks: 0,
    outOfOrder: 0,
    examples: [],
  });
});

test.each([0, 1234, 4095])("a duplicate planted at place %i of another holder's run is found", (place) => {
  const verdict = check([idsFrom(0, 4096)], [idsFrom(place, 1), idsFrom(8192, 100)]);
  expect(verdict.repeats).toBe(1);
  expect(verdict.examples).toEqual([
    expect.stringMatching(`Repeated: ${BASE + BigInt(place)} .*holder-0 and .*holder-1`),
  ]);
});

test('a duplicate planted inside a batch whose ends and length look right is found', () => {
  expect(check([idsFrom(0, 100).with(50, BASE + 7n)])).toMatchObject({ ids: 100, repeats: 1 });
});

test('two holders in one tick of one node are found, though no ID repeats', () => {
  expect(check([idsFrom(0, 10)], [idsFrom(2000, 10)])).toMatchObject({ repeats: 0, sharedTicks: 1 });
});

test("a holder's IDs may go down after a failover, and only then", () => {
  expect(check([idsFrom(8192, 5), 'failover', idsFrom(0, 5)]).outOfOrder).toBe(0);
  expect(check(['failover', idsFrom(8192, 5), idsFrom(0, 5)]).outOfOrder).toBe(1);
});

test('on random runs, the count of repeats is that of a Set', () => {
  const random = seededRandom(5);
  const run = () => idsFrom(Math.floor(random() * 2000), Math.floor(random() * 60));
  for (let trial = 0; trial < 30; trial++) {
    const holders = Array.from({ length: 3 }, () => Array.from({ length: 5 }, () => [...run(), ...run()]));
    const all = holders.flat(2);
    expect(check(...holders)).toMatchObject({ ids: all.length, repeats: all.length - new Set(all).size });
  }
});
