// Puts the guards on the old tables, and takes them off.
import { partsOn, type Part } from '../cluster/cluster.js';
import type { Site } from '../cluster/site.js';
import { guardBody } from './guard-body.js';
import type { Move } from './move.js';

/** Every trigger and function of a move, in any format, has a name that starts so. */
export const MOVE_PREFIX = 'snowlease_move';
const GUARD_PREFIX = `${MOVE_PREFIX}_guard`;

const guardName = ({ number, shard }: Part) => `${GUARD_PREFIX}_${number}_${shard}`;

/** The old tables whose guard is missing, or would let some writer past. */
export async function unguarded(move: Move, sites: readonly Site[] = move.old): Promise<Part[]> {
  const parts: Part[] = [];
  for (const site of sites) {
    const triggers = await move.dialect.triggers(site, move.schemas[site.number]!);
    const isWhole = (name: string) => {
      const found = triggers.filter((trigger) => trigger.name === name);
      return found.length > 0 && found.every(({ runsInMove }) => runsInMove);
    };
    parts.push(
      ...partsOn(move, site).filter((part) => !move.dialect.triggerNames(guardName(part)).every(isWhole)),
    );
  }
  return parts;
}

export async function addGuards(move: Move, sites?: readonly Site[]): Promise<void> {
  for (const part of await unguarded(move, sites)) {
    move.progress.start(`Adding a guard to ${part.table.label} on shard ${part.shard}`);
    await part.site.define(
      move.dialect.guard(part, guardName(part), (event) => guardBody(move, part, event)),
    );
  }
}

/** With `onlyFormat1`, today's guards stay. */
export async function removeGuards(move: Move, { onlyFormat1 = false } = {}): Promise<void> {
  for (const site of move.old) {
    move.progress.start(`Removing the guards of ${site.label}`);
    for (const { name, drop } of await move.dialect.removals(site, move.schemas[site.number]!)) {
      const isWanted = name.startsWith(MOVE_PREFIX) && !(onlyFormat1 && name.startsWith(GUARD_PREFIX));
      // One table at a time, so that no writer of two of them is caught in a deadlock.
      if (isWanted) await site.define([drop]);
    }
  }
}
