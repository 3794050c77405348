import { decodeId } from '@snowlease/core';
import { readJournal } from './journal.js';

interface Run {
  first: bigint;
  last: bigint;
  journal: string;
}

/** In the default layout. The bits above these are an ID's tick and node. */
const SEQUENCE_BITS = 12n;

/** Checks every ID in the journals, exactly. `examples` describes the first few findings. */
export function checkJournals(paths: string[]) {
  const verdict = {
    ids: 0,
    /** IDs that had been handed out before. */
    repeats: 0,
    /** Runs of IDs in a tick that another holder used on the same node. Only luck kept those from being repeats. */
    sharedTicks: 0,
    /** Times that a holder's IDs went down with no failover. */
    outOfOrder: 0,
    examples: [] as string[],
  };
  const note = (finding: string, id: bigint, ...journals: string[]) => {
    if (verdict.examples.length >= 5) return;
    verdict.examples.push(`${finding}: ${id} ${describe(id)} in ${journals.join(' and ')}`);
  };

  const runs: Run[] = [];
  for (const journal of paths) {
    let previous = -1n;
    for (const { first, length } of readJournal(journal)) {
      const last = first + length - 1n;
      if (length > 0n) {
        runs.push({ first, last, journal });
        verdict.ids += Number(length);
        if (first <= previous) {
          verdict.outOfOrder++;
          note('Out of order', first, journal);
        }
      }
      previous = last;
    }
  }

  runs.sort((a, b) => Number(a.first - b.first));
  let highest: Run | undefined;
  for (const run of runs) {
    if (highest && run.first <= highest.last) {
      verdict.repeats += Number((run.last < highest.last ? run.last : highest.last) - run.first + 1n);
      note('Repeated', run.first, highest.journal, run.journal);
    } else if (highest && highest.journal !== run.journal && inOneTick(highest.last, run.first)) {
      verdict.sharedTicks++;
      note('Shared tick', run.first, highest.journal, run.journal);
    }
    if (!highest || run.last > highest.last) highest = run;
  }
  return verdict;
}

function inOneTick(a: bigint, b: bigint): boolean {
  return a >> SEQUENCE_BITS === b >> SEQUENCE_BITS;
}

function describe(id: bigint): string {
  return JSON.stringify(decodeId(id), (_, value) => (typeof value === 'bigint' ? String(value) : value));
}
