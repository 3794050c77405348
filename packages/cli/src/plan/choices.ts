import { createInterface } from 'node:readline/promises';
import { defineLayout, layouts, type Layout } from '@snowlease/core';
import { layoutGeometry, type Namespace, type NodeRange } from '@snowlease/core/inspect';
import { describeError, usageError } from '../exit.js';
import { chooseLayout, describeLayout, type LayoutOptions } from '../input/layout.js';
import type { NodeOptions } from '../input/nodes.js';
import { parseTime } from '../input/time.js';
import { wholeNumber } from '../input/values.js';
import { isoTime, note } from '../output.js';
import type { Choices } from './plan.js';

export interface ChoiceOptions extends LayoutOptions, NodeOptions {
  namespace: string;
}

/** What the namespace has pinned. If it has not, what the options say, or else what a person at a terminal answers. */
export async function settleChoices(options: ChoiceOptions, pinned: Namespace | undefined): Promise<Choices> {
  const { layout, epoch, tickMs, excludedNodes, backfillNodes } = options;
  const chosen = {
    layout: chooseLayout(options, pinned?.layout),
    excludedNodes: excludedNodes ?? pinned?.excludedNodes ?? [],
    backfillNodes: backfillNodes ?? pinned?.backfillNodes ?? [],
  };
  if (pinned) {
    if (describeChoices(chosen) === describeChoices(pinned)) return { ...chosen, origin: 'pinned' };
    throw usageError(
      `Namespace "${options.namespace}" is pinned to ${describeChoices(pinned)}, and the options ask for ` +
        `${describeChoices(chosen)}. Leave them out, or use another --namespace.`,
    );
  }
  requireCurrent(chosen.layout);
  if ([layout, epoch, tickMs, excludedNodes, backfillNodes].some((given) => given !== undefined)) {
    return { ...chosen, origin: 'chosen' };
  }
  if (!process.stdin.isTTY || !process.stderr.isTTY) return { ...chosen, origin: 'default' };
  return { ...chosen, ...(await ask(chosen.layout)), origin: 'chosen' };
}

/** The switch would pin a layout that gives no ID today, and every insert would then fail. */
function requireCurrent(layout: Layout): Layout {
  const { endsAt } = layoutGeometry(layout);
  if (Date.now() < layout.epoch) throw usageError(`The epoch, ${isoTime(layout.epoch)}, is in the future.`);
  if (Date.now() >= endsAt) throw usageError(`With this epoch the layout ran out at ${isoTime(endsAt)}.`);
  return layout;
}

export function describeChoices({ layout, excludedNodes, backfillNodes }: Omit<Choices, 'origin'>): string {
  const nodes = (ranges: readonly NodeRange[]) => ranges.map((range) => range.join('-')).join(',');
  return [
    describeLayout(layout),
    excludedNodes.length > 0 && `excluded nodes ${nodes(excludedNodes)}`,
    backfillNodes.length > 0 ? `backfill nodes ${nodes(backfillNodes)}` : 'no backfill nodes',
  ]
    .filter(Boolean)
    .join(', ');
}

async function ask(standard: Layout): Promise<Pick<Choices, 'layout' | 'backfillNodes'>> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const lines = terminal[Symbol.asyncIterator]();
  const question = async <Answer>(text: string, parse: (answer: string) => Answer): Promise<Answer> => {
    for (;;) {
      terminal.setPrompt(`${text} `);
      terminal.prompt();
      const line = await lines.next();
      if (line.done) throw usageError('No answer was given, so nothing was written.');
      try {
        return parse(line.value.trim());
      } catch (error) {
        await note(describeError(error));
      }
    }
  };

  try {
    await note('The switch pins three choices for good. Press Enter for the one in brackets.');
    const epoch = await question(
      `1. Epoch. No ID can show an earlier time, so go back if old rows may ever be renumbered [${isoTime(standard.epoch).slice(0, 10)}]:`,
      (answer) =>
        requireCurrent(
          answer ? defineLayout({ ...standard, epoch: parseTime('The epoch', answer) }) : standard,
        ).epoch,
    );
    const base = await question(
      '2. A shard field? It keeps related rows on one shard, and leaves 128 nodes in place of 1,024 [no]:',
      (answer) => {
        if (/^(?:no?)?$/i.test(answer)) return standard;
        if (/^y(?:es)?$/i.test(answer)) return layouts.sharded;
        throw usageError('Answer yes or no.');
      },
    );
    const nodes = 2 ** base.fields.find(({ name }) => name === 'worker')!.bits;
    const count = await question(
      `3. How many of the ${nodes} nodes to keep for renumbering old rows [0]:`,
      (answer) => wholeNumber('The number of nodes', 0, nodes - 2)(answer || '0'),
    );
    return {
      layout: defineLayout({ ...base, epoch }),
      backfillNodes: count > 0 ? [[nodes - count, nodes - 1]] : [],
    };
  } finally {
    terminal.close();
  }
}
