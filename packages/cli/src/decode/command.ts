import { open } from 'node:fs/promises';
import { decodeId, type DecodedId, type Layout } from '@snowlease/core';
import { doubtsAbout, idsIn, LIKE_PUBLIC_ID, publicIdReader } from '@snowlease/core/internal';
import type { Command } from 'commander';
import { addLayoutSourceOptions, layoutFrom, type LayoutSource } from '../input/layout-source.js';
import { describeError, EXIT, usageError } from '../exit.js';
import { isPosition, readColumn } from './id-column.js';
import { headingIn, readLines, type Entry } from './id-list.js';
import { keysFromEnvironment } from './keys.js';
import { note, print } from '../output.js';
import { setAction, type WithJson } from '../action.js';

interface Options extends LayoutSource {
  file?: string;
  column?: string;
  delimiter?: string;
  header: boolean;
}

export function addDecode(program: Command): void {
  const command = program
    .command('decode')
    .summary('split IDs into their time, node and sequence')
    .description(
      'Split IDs into their fields: one tab-separated line for each, or with --json one object a line. ' +
        'A bad line is named on standard error, and the rest are still decoded. ' +
        'Public IDs are read too, and sealed ones are opened with the keys in SNOWLEASE_ID_KEYS.',
    )
    .argument('[ids...]', 'with none, they are read from --file or from standard input')
    .option('-f, --file <path>', 'a list of IDs or a CSV, in UTF-8')
    .option(
      '-c, --column <name>',
      'read a CSV, and decode the column with this heading, or this position from 1',
    )
    .option(
      '--delimiter <character>',
      'what is between the cells of the CSV, or "tab" (default: a comma, a semicolon or a tab)',
    )
    .option('--no-header', 'leave out the line of column names');
  setAction(addLayoutSourceOptions(command), decode);
}

async function decode(options: WithJson<Options>, args: string[]): Promise<void> {
  const readPublicId = publicIdReader(keysFromEnvironment());
  const layout = await layoutFrom(options);
  const { unit, batches } = await entriesOf(options, args);

  const columns = columnsOf(layout);
  const format = (id: DecodedId) =>
    options.json ? JSON.stringify(id) : columns.map((name) => id[name]).join('\t');
  let header = options.header && !options.json ? [columns.join('\t')] : [];
  /** Each doubt is noted once, with the first ID that raised it. */
  const doubts = new Map<string, string>();
  const now = Date.now();
  /** Whether only empty lines have been read so far. */
  let isFirst = true;
  const mayHaveHeading = unit === 'line' && (options.column === undefined || isPosition(options.column));
  /** A first line that was taken for a heading though it names no ID. It might be a NULL where an ID should be. */
  let doubtfulHeading: string | undefined;
  let hasDecoded = false;

  for await (const batch of batches) {
    const lines: string[] = [];
    for (const [number, text] of batch) {
      const heading = mayHaveHeading && !hasDecoded ? headingIn(text) : undefined;
      const namesIds = /ids?$/i.test(heading ?? '');
      if (heading && (namesIds || isFirst)) {
        doubtfulHeading = namesIds ? undefined : heading;
        if (!namesIds) await note(`line ${number}: "${heading}" is taken for a heading, and skipped.`);
        isFirst = false;
        continue;
      }
      try {
        const decoded = idsIn(text, readPublicId).map((id) => decodeId(id, layout));
        for (const each of decoded) {
          for (const doubt of doubtsAbout(each, layout, now))
            if (!doubts.has(doubt)) doubts.set(doubt, each.id);
        }
        if (decoded.length === 0 && unit === 'argument') throw usageError('It holds no ID.');
        if (decoded.length === 0) continue;
        lines.push(...header, ...decoded.map(format));
        header = [];
        hasDecoded = true;
      } catch (error) {
        process.exitCode = EXIT.found;
        // What came before goes out first, so that a terminal shows both in order.
        await print(lines.splice(0));
        const mayBeHeader =
          !hasDecoded &&
          unit === 'line' &&
          options.column === undefined &&
          /^\W*\p{L}/u.test(text) &&
          !LIKE_PUBLIC_ID.test(text);
        const advice = mayBeHeader ? ' If this is the header of a CSV, choose a column with --column.' : '';
        await note(`${unit} ${number}: ${describeError(error)}${advice}`);
      }
      isFirst = false;
    }
    await print(lines);
  }
  if (doubtfulHeading && !hasDecoded) {
    process.exitCode = EXIT.found;
    await note(`There is no ID under "${doubtfulHeading}".`);
  }
  for (const [doubt, id] of doubts) await note(`${id} ${doubt}`);
}

async function entriesOf(
  { file, column, delimiter }: Options,
  args: string[],
): Promise<{ unit: string; batches: AsyncIterable<Entry[]> | Entry[][] }> {
  if (delimiter === '') throw usageError('--delimiter is empty.');
  if (delimiter !== undefined && column === undefined) throw usageError('--delimiter needs --column.');
  if (args.length > 0 && args.join() !== '-') {
    if (file !== undefined || column !== undefined)
      throw usageError('Give IDs, or --file or --column, not both.');
    return { unit: 'argument', batches: [args.map((id, index) => [index + 1, id])] };
  }
  const input = await openInput(file);
  if (column === undefined) return { unit: 'line', batches: readLines(input) };
  const between = /^(?:tab|\\t)$/i.test(delimiter ?? '') ? '\t' : delimiter;
  return { unit: 'line', batches: [await readColumn(input, { column, delimiter: between })] };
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
