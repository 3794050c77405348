import { SnowleaseError } from '@snowlease/core';

const MAX_LINE_LENGTH = 65_536;

/** A line, an argument or a cell, with its number. */
export type Entry = readonly [number: number, text: string];

const invalid = (message: string) => new SnowleaseError('INVALID_ID', message);

/**
 * The heading of a single column, if the text could be one: a name such as `order_id` or `Column1`. Text with more
 * digits could be a mistyped ID.
 */
export function headingIn(text: string): string | undefined {
  return /^[\s"']*(_*\p{L}{2}[\p{L}\p{M}_ .#()-]{0,80}\d{0,2})["']?[\s,;]*$/u.exec(text)?.[1]?.trim();
}

/** Numbered lines, a chunk's worth at a time. Unlike `readline`, it gives up on a line that never ends. */
export async function* readLines(input: AsyncIterable<Uint8Array>): AsyncIterable<Entry[]> {
  const decoder = new TextDecoder();
  let count = 0;
  let rest = '';
  for await (const chunk of input) {
    // A CR at the end of a chunk may be half of a CRLF, so it waits for the next.
    const lines = (rest + decoder.decode(chunk, { stream: true })).split(/\r?\n|\r(?!$)/);
    const stop = lines.findIndex((line) => line.length > MAX_LINE_LENGTH || line.includes('\0'));
    rest = lines.at(-1)!;
    // With no line to stop at, the index is -1, which leaves out the unfinished line.
    yield lines.slice(0, stop).map((line) => [++count, line]);
    if (stop === -1) continue;
    const fault = lines[stop]!.includes('\0')
      ? 'UTF-16, or is not text'
      : `over ${MAX_LINE_LENGTH} characters long`;
    throw invalid(
      `line ${count + 1}: It is ${fault}, so reading stopped. Save the list as UTF-8, with one ID a line.`,
    );
  }
  yield [[count + 1, rest + decoder.decode()]];
}
