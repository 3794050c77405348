import { assumedLayout } from '../id/assumed-layout.js';
import type { Layout } from '../id/layout.js';
import { parseId, parseIdFor, type IdInput } from '../id/parse.js';
import { refuseUnknownOptions } from '../validate.js';
import { shardOf } from './route.js';

/** Hardly any counter gets this far, and the default layout passes it five minutes after its epoch. */
export const LAST_OLD_KEY = 2n ** 40n - 1n;

export interface SearchOptions {
  layout?: Layout;
  /** The greatest key from before Snowflake IDs. Default 2^40 - 1, which is about 1.1 trillion. */
  lastOldKey?: IdInput;
}

/**
 * The shards on which a row may be, given only its own key. A Snowflake ID names one. An old auto-increment key says
 * nothing of its row's owner, so it gives them all, the likeliest first.
 *
 * @example
 * shardsToSearch('319807291392151557', 4, { layout: layouts.sharded }).length; // 1
 * shardsToSearch('599', 4, { layout: layouts.sharded }).length; // 4
 */
export function shardsToSearch(id: IdInput, shards: number, options: SearchOptions = {}): number[] {
  refuseUnknownOptions(options, ['layout', 'lastOldKey']);
  const { layout = assumedLayout('shardsToSearch', 'routing'), lastOldKey = LAST_OLD_KEY } = options;
  const own = shardOf(id, shards, layout);
  const count = parseId(id) <= parseIdFor('lastOldKey', lastOldKey) ? shards : 1;
  return Array.from({ length: count }, (_, step) => (own + step) % shards);
}
