import { summarize } from '../../measure.ts';
import { number, signed, type Section, type Target } from '../../section.ts';
import { ADAPTERS, type Adapter } from './app.ts';
import { BULK_ROWS, type Comparison, type InsertResult, type Timing, type Timings } from './compare.ts';

/** How much longer than with the ORM alone each may take, in percent. */
const LIMITS = { single: 8, bulk: 5, read: 5, readOfBigints: 10 };
const INSERTS = [
  ['single', '1 row'],
  ['bulk', `${number(BULK_ROWS)} rows`],
] as const;

export interface Result extends Comparison {
  adapter: Adapter;
  server: string;
  durable: boolean;
}

const nameOf = ({ adapter, server }: Result) => `${ADAPTERS[adapter]}, ${server}`;

/**
 * How much slower a side is, in percent: the median of the rounds' ratios, and its 95% interval. `control` is set
 * against `plain`, and `ours` against the geometric mean of those two.
 */
function excess(timings: Timings, side: 'ours' | 'control', clock: keyof Timing) {
  const percents = timings[side]
    .map((timing, round) => {
      const [plain, control] = [timings.plain[round]![clock], timings.control[round]![clock]];
      return (timing[clock] / (side === 'ours' ? Math.sqrt(plain * control) : plain) - 1) * 100;
    })
    .sort((a, b) => a - b);
  // How many rounds fall below the true median is binomial, whatever the distribution of the times.
  const rank = Math.max(0, Math.floor(percents.length / 2 - 0.98 * Math.sqrt(percents.length)) - 1);
  const { median } = summarize(percents);
  const text = `${signed(median)}%`;
  return {
    median,
    text,
    withInterval: `${text} (${signed(percents[rank]!)} to ${signed(percents.at(-1 - rank)!)})`,
  };
}

const TIME_HEADER = [
  'Rounds',
  'Alone, ms',
  'With the adapter',
  'Control',
  'CPU alone, ms',
  'CPU with the adapter',
  'CPU control',
];

function timeCells(timings: Timings): string[] {
  const cells = (['wallMs', 'cpuMs'] as const).flatMap((clock) => {
    const { median } = summarize(timings.plain.map((timing) => timing[clock]));
    return [
      number(median, median < 1 ? 3 : 1),
      excess(timings, 'ours', clock).withInterval,
      excess(timings, 'control', clock).text,
    ];
  });
  return [number(timings.plain.length), ...cells];
}

function targetFor(work: string, timings: Timings, limit: number): Target {
  const { median, withInterval } = excess(timings, 'ours', 'wallMs');
  return { work, target: `at most +${limit}%`, measured: withInterval, met: median <= limit };
}

function insertTarget(
  work: string,
  { timings, statements, duplicates }: InsertResult,
  limit: number,
): Target {
  const { target, measured, met } = targetFor(work, timings, limit);
  const extra = statements.ours - statements.plain;
  return {
    work,
    target: `${target}, no extra statement`,
    measured: `${measured}, ${number(extra, extra % 1 ? 1 : 0)} extra`,
    met: met && extra <= 0 && duplicates === 0,
  };
}

export function insertsSection(results: Result[]): Section {
  const rows = INSERTS.flatMap(([size, title]) =>
    results.map((result) => [
      `${nameOf(result)}, ${title}`,
      result.durable ? 'durable' : 'not durable',
      ...timeCells(result[size].timings),
      `${result[size].statements.plain}, ${result[size].statements.ours}`,
      number(result[size].duplicates),
    ]),
  );
  return {
    id: 'inserts',
    table: [['Insert', 'Commits', ...TIME_HEADER, 'Statements, alone and with', 'Duplicates'], ...rows],
  };
}

export function readsSection(results: Result[]): Section {
  const rows = results.map((result) => [nameOf(result), ...timeCells(result.read)]);
  return { id: 'reads', table: [['Read', ...TIME_HEADER], ...rows] };
}

/** The time that each adapter adds, and the verdicts. */
export function summarySection(results: Result[]): Section {
  return {
    id: 'adapters',
    table: [
      ['Adapter', 'Server', ...INSERTS.map(([, title]) => `Insert ${title}`), 'Read as JSON'],
      ...results.map(({ adapter, server, single, bulk, read }) => [
        ADAPTERS[adapter],
        server,
        ...[single.timings, bulk.timings, read].map(
          (timings) => excess(timings, 'ours', 'wallMs').withInterval,
        ),
      ]),
    ],
    targets: results.flatMap((result) => [
      ...INSERTS.map(([size, title]) =>
        insertTarget(`${nameOf(result)}, ${title}`, result[size], LIMITS[size]),
      ),
      targetFor(
        `${nameOf(result)}, read`,
        result.read,
        result.adapter === 'prisma' ? LIMITS.readOfBigints : LIMITS.read,
      ),
    ]),
  };
}
