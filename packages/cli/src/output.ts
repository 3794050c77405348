import textTable from 'text-table';

// Each write's callback gets the error. With no listener it would also end the process.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

function write(stream: NodeJS.WriteStream, text: string): Promise<void> {
  return new Promise((resolve, reject) => stream.write(text, (error) => (error ? reject(error) : resolve())));
}

/** Resolves once the system has taken the lines, so that a slow reader slows the caller. */
export async function print(lines: readonly string[]): Promise<void> {
  if (lines.length > 0) await write(process.stdout, `${lines.join('\n')}\n`);
}

export function printJson(value: unknown): Promise<void> {
  return print([JSON.stringify(value, undefined, 2)]);
}

export function printTable(rows: readonly (readonly (string | number)[])[]): Promise<void> {
  return print([textTable(rows.map((row) => row.map((cell) => printable(String(cell)))))]);
}

/** One line on standard error. If that is closed, there is nowhere left to say so. */
export function note(message: string): Promise<void> {
  return write(process.stderr, `snowlease: ${printable(message)}\n`).catch(() => {});
}

export async function flush(): Promise<void> {
  await Promise.allSettled([write(process.stdout, ''), write(process.stderr, '')]);
}

/** The reader has had enough, as `head` does. */
export function isBrokenPipe(error: unknown): boolean {
  return (error as NodeJS.ErrnoException | undefined)?.code === 'EPIPE';
}

/** A faulty clock can store a time past the range of `Date`. */
export function isoTime(time: number): string {
  return new Date(time).toJSON() ?? `Unix ms ${time}`;
}

/** Text from a file or a table must not drive the terminal. */
function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, '\uFFFD');
}

/** One argument of a POSIX shell. */
export function shellWord(text: string): string {
  return /^[\w.,=/-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
