import { setTimeout as sleep } from 'node:timers/promises';
import { pick, seededRandom } from '../support/random.ts';
import { checkJournals } from './check.ts';
import { Crew } from './crew.ts';
import { findFaketime } from './faketime.ts';
import { HOLDER_FAULTS } from './holder-faults.ts';
import type { Holder } from './holder.ts';
import type { Target } from './targets.ts';

export const PROCESSES = 8;
export const NODES = 4;
/** How many loops inject faults concurrently. */
const LANES = 3;

/** The run goes on until it has had its rounds and its IDs, and has seen every kind of fault take effect. */
export interface Plan {
  seed: number;
  /** A round is each fault of a holder once, and at times the database's, in random order. */
  rounds: number;
  ids: number;
  batch: number;
  /** Short, so that leases end often. */
  reservationMs: number;
  limitMs: number;
}

type Tally = Record<string, { injected: number; confirmed: number }>;

/** `problems` is empty if the run passed. */
export async function runFaults(target: Target, plan: Plan) {
  const { reservationMs, batch, limitMs } = plan;
  const options = { reservationMs, excludedNodes: [[NODES, 1023] as const] };
  const settings = { faketime: findFaketime()!, options, statementTimeoutMs: reservationMs / 2, batch };
  const crew = new Crew(target.urls, settings, limitMs);
  try {
    for (let hired = 0; hired < PROCESSES; hired++) await crew.hire();
    await crew.until(() => crew.total('acquisitions') >= NODES, limitMs);
    const faults = await injectFaults(crew, target, plan);
    const stuck = await crew.finish();
    const verdict = checkJournals(crew.journals);

    const problems = [
      ...verdict.examples,
      ...Object.keys(faults)
        .filter((name) => faults[name]!.confirmed === 0)
        .map((name) => `No holder showed the effect of: ${name}`),
    ];
    if (verdict.ids < plan.ids) problems.push(`Only ${verdict.ids} of ${plan.ids} IDs were minted in time.`);
    if (stuck > 0) problems.push(`${stuck} holders did not mint again once the faults had stopped.`);
    const [acquisitions, losses, failovers] = (['acquisitions', 'losses', 'failovers'] as const).map(
      (counter) => crew.total(counter),
    );
    return { ...verdict, faults, processes: crew.everyone.length, acquisitions, losses, failovers, problems };
  } finally {
    await crew.remove();
  }
}

/** The seed fixes the order of the faults, their sizes and their draws of a victim. The timing is the machine's. */
function* schedule(target: Target, { seed, rounds }: Plan, isEnough: () => boolean) {
  const random = seededRandom(seed);
  for (let round = 0; round < rounds || !isEnough(); round++) {
    const names = Object.keys(HOLDER_FAULTS);
    if (target.isStruckIn(round, rounds)) names.push(target.faultName);
    while (names.length > 0 && (round < rounds || !isEnough())) {
      const [name] = names.splice(Math.floor(random() * names.length), 1);
      yield { name: name!, round, random: seededRandom(random() * 2 ** 32) };
    }
  }
}

async function injectFaults(crew: Crew, target: Target, plan: Plan): Promise<Tally> {
  const names = [...Object.keys(HOLDER_FAULTS), target.faultName];
  const tally: Tally = Object.fromEntries(names.map((name) => [name, { injected: 0, confirmed: 0 }]));
  // A killed holder's counter may include a batch that it never finished.
  const isEnough = () =>
    crew.total('minted') >= plan.ids + crew.everyone.length * plan.batch &&
    names.every((name) => tally[name]!.confirmed > 0);
  const steps = schedule(target, plan, isEnough);
  /** The holders and servers that are in the middle of a fault. */
  const busy = new Set<Holder | Target>();

  const lane = async () => {
    // Leaving this loop closes the schedule, and so stops the other lanes too.
    for (const { name, round, random } of steps) {
      // Each round waits for its share of the IDs, so that the faults span them all on a slow machine too.
      await crew.until(
        () => crew.total('minted') >= plan.ids * Math.min(round / plan.rounds, 1),
        plan.limitMs,
      );
      await sleep(random() * 200);
      const fault = HOLDER_FAULTS[name];
      const candidates = () =>
        (fault ? [...crew.living].filter(({ node }) => node !== undefined) : [target]).filter(
          (candidate) => !busy.has(candidate),
        );
      await crew.until(() => candidates().length > 0, plan.limitMs);
      if (crew.overdue) return;

      const victim = pick<Holder | Target>(candidates(), random);
      busy.add(victim);
      tally[name]!.injected++;
      const confirmed = await (fault ? fault(crew, victim as Holder, random) : target.strike(crew, random));
      if (confirmed) tally[name]!.confirmed++;
      busy.delete(victim);
    }
  };
  // Every lane ends before any error is thrown, so that none starts a process after the clean-up.
  for (const outcome of await Promise.allSettled(Array.from({ length: LANES }, lane))) {
    if (outcome.status === 'rejected') throw outcome.reason;
  }
  return tally;
}
