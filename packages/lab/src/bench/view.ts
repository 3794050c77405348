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
  fill('bench-naive', scoreOf('Naive generator', naive, fault.whyNaiveRepeats));
  fill('bench-timeline', ...timelineOf(experiment));
  fill('bench-log', ...logOf(experiment));
  fill(
    'bench-counters',
    ...Object.entries(counters).map(([name, value]: [string, number]) =>
      el('li', '', el('code', '', name), ' ', el('b', '', count(value))),
    ),
  );
}

function scoreOf(name: string, trial: Trial, whyItRepeats?: string): HTMLElement {
  const { duplicates, minted, refused, calls, longestWaitMs } = trial;
  const figure = (className: string, value: number, unit: string) =>
    el('p', `verdict ${className}`, el('strong', '', count(value)), ` ${unit}`);
  const outcome = duplicates > 0 ? 'dirty' : refused > 0 ? 'refusing' : 'clean';
  return el(
    'div',
    `score ${outcome}`,
    el('h3', '', name),
    el(
      'div',
      'verdicts',
      figure(duplicates > 0 ? 'dirty' : 'clean', duplicates, 'duplicates'),
      figure(refused > 0 ? 'refusing' : 'clean', refused, 'requests refused'),
    ),
    el(
      'p',
      'note',
      el('span', '', `${count(minted)} IDs minted`),
      ' ',
      el('span', '', `for ${count(calls.length)} requests,`),
      ' ',
      el('span', '', `longest wait ${duration(longestWaitMs)}`),
    ),
    ...(duplicates > 0 && whyItRepeats ? [el('p', 'cause', whyItRepeats)] : []),
  );
}
