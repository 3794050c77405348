import { open } from 'node:fs/promises';
import { decodeId, type DecodedId, type Layout } from '@snowlease/core';
import type { Command } from 'commander';
import { addLayoutSourceOptions, layoutFrom, type LayoutSource } from '../input/layout-source.js';
import { describeError, EXIT, usageError } from '../exit.js';
import { idsIn, readLines } from '../input/id-list.js';
import { note, print } from '../output.js';
import { setAction, type WithJson } from './action.js';

interface Options extends LayoutSource {
  file?: string;
  header: boolean;
}

/** In the default layout, this much time holds every number up to 251 billion. */
const OLD_KEY_MS = 60_000;

export function addDecode(program: Command): void {
  const command = program
    .command('decode')
    .summary('split IDs into their time, node and sequence')
    .description(
      'Split IDs into their fields: one tab-separated line for each, or with --json one object a line. ' +
        'A bad line is named on standard error, and the rest are still decoded.',
    )
    .argument('[ids...]', 'with none, they are read from --file or from standard input')
    .option('-f, --file <path>', 'a list of IDs, in UTF-8')
    .option('--no-header', 'leave out the line of column names');
  setAction(addLayoutSourceOptions(command), decode);
}

async function decode(options: WithJson<Options>, args: string[]): Promise<void> {
  const layout = await layoutFrom(options);
  const ids = args.length === 1 && args[0] === '-' ? [] : args;
  if (ids.length > 0 && options.file !== undefined) throw usageError('Give IDs or --file, not both.');
  const [unit, batches] =
    ids.length > 0
      ? ['argument', [ids.map((id, index) => [index + 1, id] as const)]]
      : ['line', readLines(await openInput(options.file))];

  const columns = columnsOf(layout);
  const format = (id: DecodedId) =>
    options.json ? JSON.stringify(id) : columns.map((name) => id[name]).join('\t');
  let header = options.header && !options.json ? [columns.join('\t')] : [];
  let oldKey: DecodedId | undefined;

  for await (const batch of batches) {
    const lines: string[] = [];
    for (const [number, text] of batch) {
      try {
        const decoded = idsIn(text).map((id) => decodeId(id, layout));
        oldKey ??= decoded.find(({ timestamp }) => timestamp - layout.epoch < OLD_KEY_MS);
        if (decoded.length === 0 && unit === 'argument') throw usageError('It holds no ID.');
        if (decoded.length === 0) continue;
        lines.push(...header, ...decoded.map(format));
        header = [];
      } catch (error) {
        process.exitCode = EXIT.found;
        // What came before goes out first, so that a terminal shows both in order.
        await print(lines.splice(0));
        await note(`${unit} ${number}: ${describeError(error)}`);
      }
    }
    await print(lines);
  }
  if (oldKey) {
    await note(
      `${oldKey.id} dates from the epoch's first minute, so it is probably an old auto-increment key. ` +
        'The time and the node of such a key mean nothing.',
    );
  }
}

async function openInput(file = '-'): Promise<AsyncIterable<Uint8Array>> {
  if (file === '-') {
    if (process.stdin.isTTY) await note('Paste IDs, and end with Ctrl+D.');
    return process.stdin;
  }
  const handle = await open(file).catch((error: unknown) => {
    throw usageError(`--file cannot be read (${describeError(error)}).`);
  });
  return handle.createReadStream();
}

function columnsOf({ fields }: Layout): (keyof DecodedId)[] {
  return ['id', 'datetime', 'node', ...fields.flatMap(({ name }) => (name === 'time' ? [] : name))];
}
