import { catchUp, pass } from '../catch-up.js';
import { addGuards } from '../guards.js';
import { installMinting } from '../minting.js';
import type { Move } from '../move.js';
import type { Outcome } from '../options.js';
import { liftPause } from '../pause.js';
import { refuseStops } from '../review/finding.js';
import { reviewAll, reviewSchema } from '../review/index.js';
import { copyRows } from '../sweep.js';

/** Checks, starts the log, copies, and catches up. Once the copy is whole, it only catches up. */
export async function copy(move: Move): Promise<Outcome> {
  const { record } = move;
  record.require('copy', [undefined, 'starting', 'copied', 'paused']);
  let copied = 0;
  if (record.state === 'copied' || record.state === 'paused') {
    await liftPause(move);
    refuseStops(await reviewSchema(move));
  } else {
    const { findings, seeded } = await reviewAll(move);
    refuseStops(findings);
    await installMinting(move);
    const plan = { ...move.plan, seeded: [...move.plan.seeded, ...seeded] };
    await record.create(plan);
    await move.old[0]!.read(() => record.store(plan));
    await addGuards(move);
    copied = await pass(move, () => copyRows(move));
    await record.changeEach(move.old.toReversed(), ['starting'], 'copied');
  }
  await catchUp(move);
  return {
    figures: { copied },
    text: [`Copied ${copied} rows, and caught up. The old shards still take every write. Next: "switch".`],
  };
}
