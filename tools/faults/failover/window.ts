// Measures when IDs repeat after a failover, and checks that against the formula in docs/guarantees.md. In seconds.
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { startReplicated, type Replicated } from '@snowlease/test-servers';
import { load } from '../command.ts';
import { play, playOn } from './play.ts';
import { DEFAULT_RESERVATION_MS, type Holder, type Stage } from './stage.ts';

const NODES = 8;
/** More at once would slow each other's logins, and so move what is measured. */
const PAIRS = 5;
const STATEMENT_TIMEOUT = 5;
const LONGEST_BACKOFF = 1.25;
/** For logins, the promotion itself and a busy machine. */
const SLACK = 1.5;

interface Case {
  reservation: number;
  /** How much the replica lacks. With none, the old primary stays up and writable; otherwise it vanishes. */
  lag?: number;
  /** From the fault to the move of the holders' address. */
  movesAfter: number;
  /** The holders start within the lag, so the replica lacks their rows. */
  young?: boolean;
}

const CASES: Case[] = [
  ...[4, 16, 24, 32].map((lag) => ({ reservation: 30, lag, movesAfter: 0 })),
  ...[20, 35].map((movesAfter) => ({ reservation: 30, lag: 16, movesAfter })),
  { reservation: 30, lag: 4, movesAfter: 0, young: true },
  { reservation: 60, lag: 32, movesAfter: 0 },
  ...[10, 20].map((movesAfter) => ({ reservation: 30, movesAfter })),
];

/** From when a node can look free, to when its holder has learnt better or has stopped minting. */
function predict({ reservation, lag, movesAfter, young }: Case): [number, number] {
  const renewalGap = reservation / 8;
  const looksFree = young ? 0 : reservation - (lag ?? 0) - renewalGap;
  if (lag === undefined) return [looksFree, movesAfter + reservation / 3 + renewalGap];
  const arrives = Math.max(renewalGap + STATEMENT_TIMEOUT, movesAfter + LONGEST_BACKOFF);
  return [Math.max(looksFree, movesAfter), Math.min(arrives, reservation)];
}

async function playCase(stage: Stage, each: Case): Promise<void> {
  const { reservation, lag, movesAfter, young } = each;
  const { pair } = stage;
  if (young) pair.lagBy(Infinity);
  const holders: Holder[] = [];
  while (holders.length < NODES) {
    holders.push(await stage.startHolder({ reservationMs: reservation * 1000 }));
    // Spread out, so that the fault meets holders at every point between two renewals and two logins.
    await stage.wait((young ? lag! : reservation / 3) / NODES);
  }
  if (!young) {
    await stage.untilRenewed(holders);
    await pair.catchUp();
  }
  if (lag === undefined) {
    stage.faultAt = performance.now();
    await pair.promote();
    stage.startNewcomers(pair.replica);
  } else {
    pair.lagBy(Infinity);
    if (!young) await stage.wait(lag);
    await stage.losePrimary('vanishes');
    await pair.promote();
    stage.startNewcomers();
  }
  await sleep(stage.faultAt + movesAfter * 1000 - performance.now());
  stage.moveAddress();
  // Until well after any row that the replica had has run out, and every holder should have arrived.
  await stage.wait(Math.max(reservation - (lag ?? 0) - movesAfter, predict(each)[1] - movesAfter, 0) + 5);
}

/** The window belongs to the lease and not to the server, so it is measured on PostgreSQL alone. */
export async function measureWindows(): Promise<string[]> {
  const settings = { reservationMs: DEFAULT_RESERVATION_MS, nodes: NODES };
  const pairs = await Promise.all(
    Array.from({ length: PAIRS }, async () => (await startReplicated('postgres'))!),
  );
  const problems: string[] = [];
  const delays = monitorEventLoopDelay();
  delays.enable();
  const measure = async (each: Case, pair: Replicated) => {
    const { window, ...report } = await play((stage) => playCase(stage, each), 'postgres', pair, settings);
    const [opens, closes] = predict(each);
    if (window && (opens >= closes || window[0]! < opens - SLACK || window[1]! > closes + SLACK)) {
      report.problems.push('IDs repeated outside the window.');
    }
    problems.push(...report.problems.map((problem) => `${JSON.stringify(each)}: ${problem}`));
    return {
      reservation: each.reservation,
      'old primary': each.lag === undefined ? 'writable' : 'vanishes',
      lag: `${each.lag ?? 0}${each.young ? ', holders start in it' : ''}`,
      'address moves': each.movesAfter,
      predicted: opens < closes ? `${opens} to ${closes}` : 'none',
      measured: window?.join(' to ') ?? 'none',
    };
  };
  const rows = await playOn(pairs, CASES, measure);
  console.log(`Seconds after the fault in which IDs repeat, with ${NODES} nodes, at load ${load()}`);
  console.table(rows);
  console.log(
    `This process paused for at most ${Math.round(delays.max / 1e6)} ms, which can lengthen a window.`,
  );
  if (rows.every(({ measured }) => measured === 'none'))
    problems.push('No ID repeated, so the check may be blind.');
  return problems;
}
