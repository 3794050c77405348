import type { Lease, LeaseList } from '@snowlease/core/inspect';
import { byId, el, fill, messageOf } from '../dom.js';
import { duration, signedDuration } from '../format.js';

const POLL_MS = 2000;
const TIMEOUT_MS = 15_000;
const STATES = ['held', 'expired', 'released'] as const;

/** Keeps the table up to date, unless the page has no database behind it. */
export async function watchLeases(): Promise<void> {
  if (location.protocol === 'file:') return;
  do {
    while (document.hidden) await pause();
  } while ((await refresh()) && (await pause()));
}

function pause(): Promise<true> {
  return new Promise((resolve) => setTimeout(() => resolve(true), POLL_MS));
}

/** Refreshes the table. Returns false if the page has no database behind it, so that the polling stops. */
async function refresh(): Promise<boolean> {
  const table = byId('leases-table', HTMLElement);
  const problem = byId('leases-problem', HTMLElement);
  try {
    const answer = await fetchLeases();
    if (!answer) return false;
    const { databaseTime, leases } = answer;
    const tally = STATES.map((state) => `${leases.filter((lease) => lease.state === state).length} ${state}`);
    const summary = leases.length > 0 ? tally.join(', ') : 'No node has been leased yet';
    fill('leases-summary', `${summary}. The database's clock reads ${new Date(databaseTime).toISOString()}.`);
    fill('leases-rows', ...leases.map((lease) => rowOf(lease, databaseTime)));
    problem.textContent = '';
    table.hidden = leases.length === 0;
  } catch (error) {
    const text = `The leases could not be read, and will be asked for again: ${messageOf(error)}`;
    // A screen reader speaks an alert each time it is written, so write it only when it changes.
    if (problem.textContent !== text) problem.textContent = text;
    fill('leases-summary');
    table.hidden = true;
  }
  return true;
}

async function fetchLeases(): Promise<LeaseList | null> {
  const response = await fetch('api/leases', { cache: 'no-store', signal: AbortSignal.timeout(TIMEOUT_MS) });
  // A plain file server has no such path.
  if (response.status === 404) return null;
  if (response.status === 503) throw new Error(((await response.json()) as { error: string }).error);
  if (!response.ok) throw new Error(`the server answered ${response.status}.`);
  return (await response.json()) as LeaseList | null;
}

function rowOf(lease: Lease, databaseTime: number): HTMLElement {
  const left = lease.reservedUntil - databaseTime;
  const until = el('td', '', left >= 0 ? `in ${duration(left)}` : `${duration(left)} ago`);
  until.title = new Date(lease.reservedUntil).toJSON() ?? '';
  return el(
    'tr',
    '',
    el('td', '', lease.namespace),
    el('td', '', String(lease.node)),
    el('td', '', el('span', `state ${lease.state}`, lease.state)),
    el('td', 'holder', lease.holder ?? '—'),
    until,
    el('td', '', signedDuration(lease.clockSkew)),
  );
}
