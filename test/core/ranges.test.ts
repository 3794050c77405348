import { decodeId, defaultLayout, idRange, layouts, monthlyPartitionsSql } from '@snowlease/core';
import { describe, expect, test } from 'vitest';
import { databaseForTest, servers } from '../support/databases.ts';
import { errorWith } from '../support/ids.ts';
import { seededRandom } from '../../tools/support/random.ts';

const month = (text) => new Date(`${text}-01T00:00:00Z`);
const EMPTY = { min: 1n, max: 0n };

test.each([defaultLayout, layouts.sonyflake, layouts.uidGenerator(defaultLayout.epoch)])(
  'a range holds exactly the IDs whose timestamp is in the span, with ticks of $tickMs ms',
  (layout) => {
    const random = seededRandom(3);
    const timeOf = (id) => decodeId(id, layout).timestamp;
    for (let round = 0; round < 300; round++) {
      const from = defaultLayout.epoch + 1 + Math.floor(random() * 1e10);
      const to = from + 1000 + Math.floor(random() * 1e6);
      const { min, max } = idRange(from, to, layout);
      expect([min - 1n, min, max, max + 1n].map((id) => timeOf(id) >= from && timeOf(id) < to)).toEqual([
        false,
        true,
        true,
        false,
      ]);
      expect(idRange(to, to + 1000, layout).min).toBe(max + 1n);
    }
  },
);

test('a span is cut to the life of the layout, and one outside it matches nothing', () => {
  expect(idRange(month('2020-01'), month('2200-01'))).toEqual({ min: 0n, max: 2n ** 63n - 1n });
  expect(idRange(month('2020-01'), month('2021-01'))).toEqual(EMPTY);
  expect(idRange(month('2200-01'), month('2201-01'))).toEqual(EMPTY);
  expect(idRange(month('2027-01'), month('2027-01'))).toEqual(EMPTY);
});

test.each([
  [new Date('nonsense'), month('2027-01'), 'valid Date'],
  [1767225600, month('2027-01'), 'not seconds'],
  ['2026-05-01', month('2027-01'), 'valid Date'],
  [month('2027-01'), month('2026-01'), 'later than'],
])('the span from %o to %o is refused', (from, to, cause) => {
  expect(() => idRange(from as Date, to)).toThrow(errorWith('INVALID_OPTION', cause));
});

test.each([
  [{ from: month('2025-12') }, '2025-12 is outside the layout'],
  [{ to: month('2096-01') }, '2095-09 is outside the layout'],
  [{ table: 'x'.repeat(56) }, '55 bytes'],
  [{ table: '' }, 'a name'],
])('partitions for %j are refused', (change, cause) => {
  const options = { table: 't', from: month('2026-01'), to: month('2026-03'), ...change };
  expect(() => monthlyPartitionsSql('postgres', options)).toThrow(errorWith('INVALID_OPTION', cause));
});

describe.each(servers)('on $name', (server) => {
  test("each month's first and last ID land in its partition, in months added later too", async () => {
    const database = await databaseForTest(server);
    const isPostgres = server.dialect === 'postgres';
    const table = 'odd "`name';
    const quoted = isPostgres ? '"odd ""`name"' : '`odd "``name`';
    await database.sql(
      `CREATE TABLE ${quoted} (id BIGINT PRIMARY KEY) ${isPostgres ? 'PARTITION BY RANGE (id)' : ''}`,
      ...monthlyPartitionsSql(server.dialect, { table, from: new Date('2026-11-15'), to: month('2027-01') }),
      ...monthlyPartitionsSql(server.dialect, {
        table,
        from: month('2027-01'),
        to: new Date('2027-01-02'),
        append: true,
      }),
    );

    const months = ['2026-11', '2026-12', '2027-01', '2027-02'];
    const ranges = months.slice(1).map((next, index) => idRange(month(months[index]), month(next)));
    await database.sql(
      `INSERT INTO ${quoted} VALUES ${ranges.map(({ min, max }) => `(${min}), (${max})`).join()}`,
    );
    for (const [index, { min, max }] of ranges.entries()) {
      const name = months[index]!.replace('-', '_');
      const partition = isPostgres ? `${quoted.slice(0, -1)}_${name}"` : `${quoted} PARTITION (p${name})`;
      expect(await database.sql(`SELECT id FROM ${partition} ORDER BY id`)).toEqual([
        { id: `${min}` },
        { id: `${max}` },
      ]);
    }
  });
});
