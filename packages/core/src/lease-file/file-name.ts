import type { LeaseSettings } from '../lease/settings.js';
import { scramble } from '../shard/slot.js';

/**
 * A lease file is empty, and its name holds this state. A rename is then a compare-and-swap: it fails if another
 * process has renamed the file first.
 */
export interface FileState {
  readonly node: number;
  /** No ID minted under this file has a later time. */
  readonly reservedUntil: number;
  /** The row's last confirmed `reserved_until`, and its token. */
  readonly rowReservedUntil: number;
  readonly rowToken: string;
  /** New at every rename, so that a file never returns to a name that an earlier process still remembers. */
  readonly token: string;
}

/** The start of the name of every file for a namespace with these pinned settings. Stored format 1. */
export function prefixFor({ namespace, definition }: LeaseSettings): string {
  const { layout, epoch, tickMs, excludedNodes, backfillNodes } = definition;
  const bytes = new TextEncoder().encode([layout, epoch, tickMs, excludedNodes, backfillNodes].join('/'));
  const digest = bytes.reduce((hash, byte) => scramble(hash ^ byte), 0);
  return `snowlease1.${namespace}.${digest.toString(16)}.`;
}

export function formatName(prefix: string, state: FileState): string {
  return (
    prefix + [state.node, state.reservedUntil, state.rowReservedUntil, state.rowToken, state.token].join('.')
  );
}

/** Returns undefined unless the name is that of a lease file with this prefix. */
export function parseName(prefix: string, name: string): FileState | undefined {
  const match =
    name.startsWith(prefix) && /^(\d+)\.(\d+)\.(\d+)\.([\w-]+)\.([\w-]+)$/.exec(name.slice(prefix.length));
  if (!match) return undefined;
  const [, node, reservedUntil, rowReservedUntil, rowToken = '', token = ''] = match;
  return {
    node: Number(node),
    reservedUntil: Number(reservedUntil),
    rowReservedUntil: Number(rowReservedUntil),
    rowToken,
    token,
  };
}
