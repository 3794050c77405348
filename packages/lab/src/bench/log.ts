import type { SnowflakeEvent } from '@snowlease/core';
import { el } from '../dom.js';
import { signedDuration } from '../format.js';
import type { Experiment } from './experiment.js';
import { tiersOf } from './stretches.js';
import { FAULT_TIME } from './world.js';

/** The timeline in words: worker A's changes of tier, and every event but the renewals. */
export function logOf(experiment: Experiment): HTMLElement[] {
  const tiers = tiersOf(experiment)
    .slice(1)
    .map(({ from, label }) => ({ at: from, content: [`A is ${label}.`] }));
  const events = experiment.events
    .filter(({ at, event }) => at >= 0 && event.type !== 'renewed')
    .map(({ at, worker, event }) => ({
      at,
      content: [el('code', event.alert ? 'alert' : '', event.type), ` ${worker}: ${describe(event)}`],
    }));
  return [...tiers, ...events]
    .sort((a, b) => a.at - b.at)
    .map(({ at, content }) =>
      el('li', '', el('span', 'when', signedDuration(at, 2)), el('span', '', ...content)),
    );
}

function describe(event: SnowflakeEvent): string {
  if (event.type === 'acquired') {
    return `leased node ${event.node} until ${signedDuration(event.reservedUntil - FAULT_TIME)}.`;
  }
  return event.message.replace(`Snowlease, namespace "${event.namespace}": `, '');
}
