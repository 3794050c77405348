import { ratioOf, summarize } from '../../measure.ts';
import { number, signed, spread, type Section } from '../../section.ts';
import type { InsertResult, Timing, Timings } from './compare.ts';
import { FACTOR, SMALL, type Scaling } from './scaling.ts';

const LIMITS = { insertPercent: 3, readPercent: 5, scaling: 12 };

export interface Compared {
  work: string;
  timings: Timings;
}

export interface ComparedInserts extends Compared, InsertResult {
  durable: boolean;
}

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

function chartOf(title: string, rows: Compared[]): Section['chart'] {
  const bars = rows.map(({ work, timings }) => {
    const { median, text } = excess(timings, 'ours', 'wallMs');
    return { label: work, value: 100 + median, text, ours: true };
  });
  return { title, bars, mark: { value: 100, label: 'the ORM alone' } };
}

export function insertsSection(rows: ComparedInserts[]): Section {
  const limit = LIMITS.insertPercent;
  return {
    id: 'inserts',
    table: [
      ['Insert', 'Commits', ...TIME_HEADER, 'Statements, alone and with', 'Duplicates'],
      ...rows.map(({ work, durable, timings, statements, duplicates }) => [
        work,
        durable ? 'durable' : 'not durable',
        ...timeCells(timings),
        `${statements.plain}, ${statements.ours}`,
        number(duplicates),
      ]),
    ],
    chart: chartOf('Time of an insert, against the ORM alone with ready-made IDs', rows),
    targets: rows.map(({ work, timings, statements, duplicates }) => {
      const { median, withInterval } = excess(timings, 'ours', 'wallMs');
      const extra = statements.ours - statements.plain;
      return {
        work,
        target: `at most +${limit}%, no extra statement`,
        measured: `${withInterval}, ${number(extra, extra % 1 ? 1 : 0)} extra`,
        met: median <= limit && extra <= 0 && duplicates === 0,
      };
    }),
  };
}

export function readsSection(rows: Compared[]): Section {
  const limit = LIMITS.readPercent;
  return {
    id: 'reads',
    table: [['Read', ...TIME_HEADER], ...rows.map(({ work, timings }) => [work, ...timeCells(timings)])],
    chart: chartOf('Time to read 10,000 rows to JSON, against a hand-written conversion', rows),
    targets: rows.map(({ work, timings }) => {
      const { median, withInterval } = excess(timings, 'ours', 'wallMs');
      return { work, target: `at most +${limit}%`, measured: withInterval, met: median <= limit };
    }),
  };
}

export function scalingSection(results: Scaling[]): Section {
  const limit = LIMITS.scaling;
  const rows = results.map((result) => {
    const ratio = ratioOf(result.large, result.small);
    return { ...result, ratio, text: `${number(ratio.median, 1)} ×` };
  });
  return {
    id: 'scaling',
    table: [
      ['Write', `${number(SMALL)} rows, ms`, `${number(SMALL * FACTOR)} rows, ms`, 'Ratio'],
      ...rows.map(({ work, small, large, ratio }) => [
        work,
        spread(summarize(small), 2),
        spread(summarize(large), 2),
        spread(ratio, 1),
      ]),
    ],
    chart: {
      title: `Time in the adapter for a write ${FACTOR} × as large`,
      bars: rows.map(({ work, ratio, text }) => ({ label: work, value: ratio.median, text, ours: true })),
      mark: { value: limit, label: `target: ${limit} ×` },
    },
    targets: rows.map(({ work, ratio, text }) => ({
      work,
      target: `at most ${limit} ×`,
      measured: text,
      met: ratio.median <= limit,
    })),
  };
}
