import { byId, el, fill, messageOf } from '../dom.js';
import { count, duration } from '../format.js';
import { runExperiment, type Experiment } from './experiment.js';
import { FAULTS, type Fault } from './faults.js';
import { logOf } from './log.js';
import { timelineOf } from './timeline.js';
import type { Trial } from './trial.js';

const FIRST_FAULT = FAULTS[1]!;

export function mountBench(): void {
  const result = byId('bench-result', HTMLElement);
  const policy = byId('bench-policy', HTMLSelectElement);
  const guard = byId('bench-guard', HTMLInputElement);
  const buttons = new Map(FAULTS.map((fault) => [fault, el('button', '', fault.label)]));
  let chosen = FIRST_FAULT;
  let latestRun = 0;

  async function run(fault: Fault): Promise<void> {
    const thisRun = ++latestRun;
    chosen = fault;
    for (const [each, button] of buttons) button.ariaPressed = String(each === fault);
    result.ariaBusy = 'true';
    let problem = '';
    try {
      const onClockFault = policy.value === 'refuse' ? 'refuse' : 'failover';
      const experiment = await runExperiment(fault, { onClockFault, guardNaive: guard.checked });
      if (thisRun === latestRun) show(experiment);
    } catch (error) {
      problem = `The run failed: ${messageOf(error)}`;
    }
    if (thisRun !== latestRun) return;
    fill('bench-problem', problem);
    result.hidden = problem !== '';
    result.ariaBusy = 'false';
  }

  for (const [fault, button] of buttons) button.addEventListener('click', () => void run(fault));
  for (const option of [policy, guard]) option.addEventListener('change', () => void run(chosen));
  fill('bench-faults', ...buttons.values());
  void run(chosen);
}

function show(experiment: Experiment): void {
  const { fault, leased, naive, counters } = experiment;
  fill('bench-story', fault.story);
  fill('bench-rate', `${fault.askEveryMs} ms`);
  fill('bench-leased', scoreOf('Snowlease', leased));
  fill('bench-naive', scoreOf('Naive generator', naive));
  fill('bench-timeline', ...timelineOf(experiment));
  fill('bench-log', ...logOf(experiment));
  fill(
    'bench-counters',
    ...Object.entries(counters).map(([name, value]: [string, number]) =>
      el('li', '', el('code', '', name), ' ', el('b', '', count(value))),
    ),
  );
}

function scoreOf(name: string, { duplicates, minted, refused, calls, longestWaitMs }: Trial): HTMLElement {
  return el(
    'div',
    duplicates === 0 ? 'score clean' : 'score dirty',
    el('h3', '', name),
    el('p', 'verdict', el('strong', '', count(duplicates)), ' duplicates'),
    el(
      'p',
      'note',
      el('span', '', `${count(minted)} IDs minted,`),
      ' ',
      el('span', '', `${count(refused)} of ${count(calls.length)} requests refused,`),
      ' ',
      el('span', '', `longest wait ${duration(longestWaitMs)}`),
    ),
  );
}
