import { el } from '../dom.js';
import { signedDuration } from '../format.js';
import type { Experiment } from './experiment.js';
import type { Fault } from './faults.js';
import { affectedWorkers, reservationsOf, tiersOf, troubleOf, type Stretch } from './stretches.js';
import type { Trial } from './trial.js';

const SVG = 'http://www.w3.org/2000/svg';

/** Rows that share one axis: the time in the IDs, the workers' tiers, each node's reservations, and duplicates. */
export function timelineOf(experiment: Experiment): HTMLElement[] {
  const { fault, leased, naive } = experiment;
  const lane = (name: string, track: HTMLElement, ...below: HTMLElement[]) => {
    track.append(placed(fault, 0, el('i', 'strike')));
    const group = el('div', 'lane', el('div', 'lane-name', name), track, ...below);
    group.role = 'group';
    group.ariaLabel = name;
    return group;
  };
  const laneOfBars = (name: string, stretches: Stretch[], ...marks: HTMLElement[]) => {
    const shown = stretches.filter(({ to }) => to > fault.span[0]);
    const caption = el('div', 'caption', ...shown.map(({ kind, label }) => el('span', kind, label)));
    // It repeats the bars' labels, for a screen that is too narrow for them.
    caption.ariaHidden = 'true';
    return lane(
      name,
      el('div', 'track', ...shown.map((stretch) => barOf(fault, stretch)), ...marks),
      caption,
    );
  };

  const nodes = reservationsOf(experiment).map(({ node, reservations, writtenAt }) => {
    const marks = writtenAt
      .filter((at) => at >= fault.span[0])
      .map((at) => placed(fault, at, el('i', 'write')));
    return laneOfBars(`Node ${node}`, reservations, ...marks);
  });
  const trouble = troubleOf(naive, fault.askEveryMs);
  return [
    lane("Time in A's IDs", el('div', 'track plot', plotOf(experiment))),
    ...affectedWorkers(experiment).map((worker) =>
      laneOfBars(`Worker ${worker}`, tiersOf(experiment, worker)),
    ),
    ...(leased.outage ? [laneOfBars('Database', [{ ...leased.outage, kind: 'outage', label: 'away' }])] : []),
    ...nodes,
    laneOfBars('Naive', trouble, ...(trouble.length > 0 ? [] : [el('span', 'quiet', 'no duplicates')])),
    el('div', 'lane', el('div', ''), el('div', 'axis', ...axisOf(fault))),
  ];
}

/** How far across the timeline a moment is, from 0 to 100. */
function percent({ span: [from, to] }: Fault, at: number): number {
  return (100 * (Math.min(Math.max(at, from), to) - from)) / (to - from);
}

function placed(fault: Fault, at: number, element: HTMLElement): HTMLElement {
  element.style.left = `${percent(fault, at)}%`;
  return element;
}

function barOf(fault: Fault, { from, to, kind, label }: Stretch): HTMLElement {
  const bar = placed(fault, from, el('span', `bar ${kind}`, el('span', '', label)));
  bar.style.width = `${percent(fault, to) - percent(fault, from)}%`;
  bar.role = 'img';
  bar.ariaLabel = bar.title = `${label}: ${signedDuration(from)} to ${signedDuration(to)}`;
  return bar;
}

function axisOf(fault: Fault): HTMLElement[] {
  const [from, to, every] = fault.span;
  const marks: HTMLElement[] = [];
  for (let at = (Math.floor(from / every) + 1) * every; at < to; at += every) {
    marks.push(placed(fault, at, el('span', '', at === 0 ? 'fault' : signedDuration(at))));
  }
  return marks;
}

function plotOf({ fault, leased, naive }: Experiment): SVGElement {
  const svg = document.createElementNS(SVG, 'svg');
  svg.setAttribute('viewBox', '0 -4 100 108');
  svg.setAttribute('preserveAspectRatio', 'none');
  svg.role = 'img';
  svg.ariaLabel = "The time in worker A's IDs, against the true time";
  for (const [trial, className] of [
    [leased, 'leased-line'],
    [naive, 'naive-line'],
  ] as const) {
    const path = svg.appendChild(document.createElementNS(SVG, 'path'));
    path.setAttribute('class', className);
    path.setAttribute('d', pathOf(fault, trial));
  }
  return svg;
}

/** An SVG path of the time in worker A's IDs, with a gap wherever it minted nothing. */
function pathOf(fault: Fault, { calls }: Trial): string {
  const answered = calls.filter(({ worker, minted }) => worker === 'A' && minted);
  let previous = -Infinity;
  return answered
    .sort((a, b) => a.answeredAt - b.answeredAt)
    .map(({ answeredAt, minted }) => {
      const pen = answeredAt - previous > 1.5 * fault.askEveryMs ? 'M' : 'L';
      previous = answeredAt;
      return `${pen}${percent(fault, answeredAt).toFixed(2)} ${(100 - percent(fault, minted!.time)).toFixed(2)}`;
    })
    .join('');
}
