import { defaultLayout, defineLayout, layouts, type Layout } from '@snowlease/core';
import { formatFields, parseFields } from '@snowlease/core/internal';
import type { Command } from 'commander';
import { usageError } from '../exit.js';
import { isoTime } from '../output.js';
import { parseTime, TIME_HELP } from './time.js';
import { wholeNumber } from './values.js';

export interface LayoutOptions {
  layout?: string;
  epoch?: number;
  tickMs?: number;
}

const PRESETS = { default: defaultLayout, ...layouts };
const NAMES = Object.keys(PRESETS).join(', ');
const EXAMPLE = 'time:41,worker:10,sequence:12';

export function addLayoutOptions(command: Command): Command {
  return command
    .option('--layout <layout>', `${NAMES}; or fields, as in ${EXAMPLE}`)
    .option('--epoch <time>', "replaces the layout's epoch", (text) => parseTime('--epoch', text))
    .option('--tick-ms <ms>', "replaces the layout's tick", wholeNumber('--tick-ms', 1, 60_000))
    .addHelpText('after', TIME_HELP);
}

/** What the options say, and for the rest what the namespace has pinned, or else the default. */
export function chooseLayout(options: LayoutOptions, pinned?: Layout): Layout {
  const base =
    options.layout === undefined ? (pinned ?? defaultLayout) : baseLayout(options.layout, options, pinned);
  return defineLayout({ ...base, epoch: options.epoch ?? base.epoch, tickMs: options.tickMs ?? base.tickMs });
}

function baseLayout(text: string, options: LayoutOptions, pinned: Layout | undefined): Layout {
  const epoch = () => {
    const known = options.epoch ?? pinned?.epoch;
    if (known === undefined) throw usageError('This layout has no epoch of its own. Give one with --epoch.');
    return known;
  };
  if (text.includes(':')) return { fields: parseFields(text), epoch: epoch(), tickMs: pinned?.tickMs ?? 1 };

  const name = text.replace(/[\s_-]/g, '').toLowerCase();
  const preset = Object.entries(PRESETS).find(([key]) => key.toLowerCase() === name)?.[1];
  if (!preset) throw usageError(`--layout must be one of ${NAMES}; or fields, as in ${EXAMPLE}.`);
  return typeof preset === 'function' ? preset(epoch()) : preset;
}

export function describeLayout({ fields, epoch, tickMs }: Layout): string {
  return `${formatFields(fields)} in ${tickMs} ms ticks from ${isoTime(epoch)}`;
}
