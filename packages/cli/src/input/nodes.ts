import type { Namespace, NodeRange } from '@snowlease/core/inspect';
import { parseNodes } from '@snowlease/core/internal';
import type { Command } from 'commander';
import { wholeNumber } from './values.js';

export interface NodeOptions {
  datacenter?: number;
  excludedNodes?: NodeRange[];
  backfillNodes?: NodeRange[];
}

export function addNodeOptions(command: Command): Command {
  return command
    .option(
      '--datacenter <id>',
      "lease only this datacenter's nodes",
      wholeNumber('--datacenter', 0, 2 ** 31),
    )
    .option('--excluded-nodes <nodes>', 'nodes that another generator uses, as in 7,16-31', parseNodes)
    .option('--backfill-nodes <nodes>', 'nodes kept for IDs of past times', parseNodes);
}

/** What the options say, and for the rest what the namespace has pinned. */
export function chooseNodes(options: NodeOptions, pinned: Namespace | undefined) {
  return {
    excludedNodes: options.excludedNodes ?? pinned?.excludedNodes,
    backfillNodes: options.backfillNodes ?? pinned?.backfillNodes,
    datacenterId: options.datacenter,
  };
}
