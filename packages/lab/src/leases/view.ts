import type { LeaseList } from '@snowlease/core/inspect';
import { announce, byId, el, fill, hasSelection } from '../dom.js';
import { count, duration, signedDuration } from '../format.js';
import { RenewalWatch, type ShownLease } from './overdue.js';

const POLL_MS = 2000;
const TIMEOUT_MS = 15_000;
/** In the order of the table's rows. */
const STATES = ['overdue', 'held', 'expired', 'released'] as const;

const NO_DATABASE =
  'No database is connected. Run "snowlease lab" with --url or DATABASE_URL to see who holds which node.';
const NO_SERVER =
  'The Lab\'s own server does not answer, so the leases are not shown. If "snowlease lab" has stopped, start it ' +
  'again on the same port, and this page will reconnect.';
const OVERDUE =
  'An overdue holder has let two thirds of its reservation pass with no renewal. It may have been killed, or have lost the database. ' +
  'Its node is free for others once its reservation ends.';

/** What `snowlease lab` answers when it has a database. */
interface Answer extends LeaseList {
  /** The most rows that it sends. */
  readonly limit: number;
  /** The lease table's name, if no such table exists. */
  readonly missingTable?: string;
}

interface View {
  summary?: string;
  hints?: string[];
  problem?: string;
  rows?: HTMLElement[];
}

/** Keeps the table up to date. It goes on asking with no database, since the Lab may be started again with one. */
export async function watchLeases(): Promise<void> {
  if (location.protocol === 'file:') return show({ summary: NO_DATABASE });
  const renewals = new RenewalWatch();
  for (;;) {
    if (!document.hidden) {
      const view = await fetchView(renewals);
      const isPaused = hasSelection('leases');
      announce('leases-paused', isPaused ? 'paused while text is selected' : '');
      if (!isPaused) show(view);
    }
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

async function fetchView(renewals: RenewalWatch): Promise<View> {
  const reply = await fetchReply().catch(() => undefined);
  if (reply === undefined) return { problem: NO_SERVER };
  if (reply === null) return { summary: NO_DATABASE };
  if ('error' in reply)
    return { problem: `The leases could not be read, and will be asked for again: ${reply.error}` };
  return viewOf(reply, renewals.observe(reply));
}

/** Null with no database. It rejects if the Lab's server is silent, or if something else answers in its place. */
async function fetchReply(): Promise<Answer | { error: string } | null> {
  const response = await fetch('api/leases', { cache: 'no-store', signal: AbortSignal.timeout(TIMEOUT_MS) });
  // A plain file server has no such path.
  if (response.status === 404) return null;
  if (response.ok) return (await response.json()) as Answer | null;
  const { error = `the server answered ${response.status}.` } = (await response.json()) as { error?: string };
  return { error };
}

function show({ summary = '', hints = [], problem = '', rows = [] }: View): void {
  fill('leases-summary', summary);
  fill('leases-hint', hints.join(' '));
  announce('leases-problem', problem);
  fill('leases-rows', ...rows);
  byId('leases-table', HTMLElement).hidden = rows.length === 0;
}

function viewOf({ databaseTime, limit, missingTable }: Answer, leases: ShownLease[]): View {
  const clock = `The database's clock reads ${new Date(databaseTime).toISOString()}.`;
  if (leases.length === 0) {
    const advice = missingTable
      ? `There is no table ${missingTable}. An application creates it at its first insert. ` +
        'If yours has inserted rows, check --url and --lease-schema.'
      : 'An application leases one at its first insert.';
    return { summary: `No node has been leased yet. ${clock}`, hints: [advice] };
  }
  const groups = STATES.map((state) => ({ state, members: leases.filter((lease) => lease.state === state) }));
  const tally = groups.flatMap(({ state, members }) =>
    members.length > 0 ? `${count(members.length)} ${state}` : [],
  );
  const hints = leases.some(({ state }) => state === 'overdue') ? [OVERDUE] : [];
  if (leases.length >= limit) {
    hints.push(
      `Only the ${count(limit)} reservations that end last are shown. "snowlease workers --all" lists more.`,
    );
  }
  const rows = groups.flatMap(({ members }) => members.map((lease) => rowOf(lease, databaseTime)));
  return { summary: `${tally.join(', ')}. ${clock}`, hints, rows };
}

function renewalOf({ state, isRenewed, silentMs }: ShownLease): string {
  if (state === 'released' || state === 'expired') return '—';
  if (isRenewed) return 'just now';
  return silentMs > 0 ? `none for ${duration(silentMs, 0)}` : 'not yet';
}

function rowOf(lease: ShownLease, databaseTime: number): HTMLElement {
  const left = lease.reservedUntil - databaseTime;
  const until = el('td', '', left >= 0 ? `in ${duration(left)}` : `${duration(left)} ago`);
  until.title = new Date(lease.reservedUntil).toJSON() ?? '';
  const cells = [
    el('td', '', lease.namespace),
    el('td', '', String(lease.node)),
    el('td', '', el('span', `state ${lease.state}`, lease.state)),
    el('td', 'holder', lease.holder ?? '—'),
    until,
    el('td', '', renewalOf(lease)),
    el('td', '', signedDuration(lease.clockSkew)),
  ];
  // On a phone each row is a card, whose cells show their column's heading.
  const headings = byId('leases-table', HTMLElement).querySelectorAll('th');
  cells.forEach((cell, column) => (cell.dataset.heading = headings[column]!.textContent));
  return el('tr', '', ...cells);
}
