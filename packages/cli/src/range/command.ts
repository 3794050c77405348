import { idRange } from '@snowlease/core';
import type { Command } from 'commander';
import { addLayoutSourceOptions, layoutFrom, type LayoutSource } from '../input/layout-source.js';
import { describeLayout } from '../input/layout.js';
import { parseTime } from '../input/time.js';
import { note, print, printJson } from '../output.js';
import { setAction, type WithJson } from '../action.js';

export function addRange(program: Command): void {
  const command = program
    .command('range')
    .summary('give the lowest and highest ID of a span of time')
    .description('Print the lowest and the highest ID of a span of time, for BETWEEN min AND max.')
    .argument('<from>', 'the first moment of the span')
    .argument('<to>', 'the first moment after it');
  setAction(addLayoutSourceOptions(command), range);
}

async function range(options: WithJson<LayoutSource>, args: string[]): Promise<void> {
  const from = new Date(parseTime('<from>', args[0]!));
  const to = new Date(parseTime('<to>', args[1]!));
  const layout = await layoutFrom(options);
  const { min, max } = idRange(from, to, layout);
  if (min > max) {
    await note(
      `No ID is in this span, so the bounds match nothing. It leaves out <to>, and the layout is ${describeLayout(layout)}.`,
    );
  }
  await (options.json
    ? printJson({ from, to, min: String(min), max: String(max) })
    : print([`${min}\t${max}`]));
}
