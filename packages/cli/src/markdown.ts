/** A paragraph that is `false` or undefined does not apply. */
export type Paragraphs = (string | false | undefined)[];

/** Inline code that holds any text, also in a table's cell. */
export function code(text: string): string {
  const line = text.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, ' ');
  const fence = fenceFor(line, '`');
  const padding = line.includes('`') ? ' ' : '';
  return fence + padding + line + padding + fence;
}

export function codeBlock(language: string, lines: readonly string[]): string {
  const text = lines.join('\n');
  const fence = fenceFor(text, '```');
  return `${fence}${language}\n${text}\n${fence}`;
}

export function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  return [header, header.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`)
    .join('\n');
}

export function list(items: readonly string[], mark = '-'): string {
  return items.map((item) => `${mark} ${item}`).join('\n');
}

function fenceFor(text: string, shortest: string): string {
  let fence = shortest;
  while (text.includes(fence)) fence += '`';
  return fence;
}
