/** What a fault can do to the workers. It does so at time 0, and to worker A. */
export interface Controls {
  stepClockBack(ms: number): void;
  askFor(count: number): void;
  freeze(forMs: number): void;
  /** Starts worker C, which wants worker A's node. */
  startReplacement(afterMs: number): void;
  cutDatabase(forMs: number): void;
}

export interface Fault {
  readonly label: string;
  readonly story: string;
  /** Why the naive generator repeats IDs, in the faults that make it. */
  readonly whyNaiveRepeats?: string;
  /** The span that is run and drawn, and the gap between the axis's marks, in ms from the fault. */
  readonly span: readonly [from: number, to: number, markEvery: number];
  /** Each worker is asked for one ID this often. */
  readonly askEveryMs: number;
  strike(controls: Controls): void;
}

const SAME_MILLISECONDS =
  'Its clock shows the same milliseconds a second time, and in each the sequence starts at 0 again. The same ' +
  'time, worker ID and sequence make the same ID.';

export const FAULTS: readonly Fault[] = [
  {
    label: 'Clock back 3 ms',
    story: "Worker A's clock steps back by 3 ms. A step of up to 5 ms is waited out.",
    whyNaiveRepeats: SAME_MILLISECONDS,
    span: [-8, 12, 4],
    askEveryMs: 1,
    strike: (controls) => controls.stepClockBack(3),
  },
  {
    label: 'Clock back 100 ms',
    story:
      "Worker A's clock steps back by 100 ms. Up to 500 ms, the generator keeps its logical time until the " +
      'clock has caught up, and no caller waits.',
    whyNaiveRepeats: SAME_MILLISECONDS,
    span: [-120, 180, 50],
    askEveryMs: 1,
    strike: (controls) => controls.stepClockBack(100),
  },
  {
    label: 'Clock back 2 s',
    story:
      "Worker A's clock steps back by 2 s, which raises an alert. It is still close enough to the database's to " +
      "be trusted, so 'failover' moves to a backup node. 'refuse' throws until it is within 500 ms again.",
    whyNaiveRepeats: SAME_MILLISECONDS,
    span: [-2500, 3500, 1000],
    askEveryMs: 1,
    strike: (controls) => controls.stepClockBack(2000),
  },
  {
    label: 'Clock back 10 s',
    story:
      "Worker A's clock steps back by 10 s, and the other two clocks outvote it. 'failover' keeps its node and " +
      "mints at the trusted time. 'refuse' throws for as long as the clock is wrong.",
    whyNaiveRepeats: SAME_MILLISECONDS,
    span: [-11_000, 13_000, 5000],
    askEveryMs: 10,
    strike: (controls) => controls.stepClockBack(10_000),
  },
  {
    label: 'Exhaust the sequence',
    story:
      'Worker A is asked for 20,000 IDs at once, and a millisecond holds 4,096. Both generators wait for the ' +
      'next one each time.',
    span: [-4, 12, 4],
    askEveryMs: 1,
    strike: (controls) => controls.askFor(20_000),
  },
  {
    label: 'Freeze a worker',
    story:
      'Worker A is frozen for 40 s. After 10 s it is given up for dead, and C starts with its worker ID. Under a ' +
      "lease, C waits for A's reservation to pass, and A wakes to find that it must lease another node.",
    whyNaiveRepeats:
      'Nothing tells A that C now has its worker ID. Once A wakes, both put that worker ID and the same sequence ' +
      'into the same milliseconds.',
    span: [-5000, 50_000, 10_000],
    askEveryMs: 10,
    strike(controls) {
      controls.freeze(40_000);
      controls.startReplacement(10_000);
    },
  },
  {
    label: 'Cut the database',
    story:
      'The database is away for 40 s. Minting goes on to the end of the reservation, and then stops until a ' +
      'renewal gets through. That is the price of a lease: the naive generator needs no database.',
    span: [-5000, 50_000, 10_000],
    askEveryMs: 10,
    strike: (controls) => controls.cutDatabase(40_000),
  },
];
