import type { SnowflakeEvent } from '@snowlease/core';
import { el } from '../dom.js';
import { signedDuration } from '../format.js';
import type { Experiment } from './experiment.js';
import { affectedWorkers, tiersOf } from './stretches.js';
import { FAULT_TIME } from './world.js';

/** The timeline in words: the workers' changes of tier, and every event but the renewals. */
export function logOf(experiment: Experiment): HTMLElement[] {
  const tiers = affectedWorkers(experiment)
    .flatMap((worker) =>
      tiersOf(experiment, worker).map(({ from, label }) => ({
        at: from,
        content: [`${worker} is ${label}.`],
      })),
    )
    .filter(({ at }) => at > experiment.fault.span[0]);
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
