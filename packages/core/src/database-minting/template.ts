/**
 * Lays out SQL that people will read in a migration: the source's indentation is removed, and each value keeps
 * the indentation of its place. An array gives one item a line, and a line that is left empty is dropped.
 */
export function sql(parts: TemplateStringsArray, ...values: (string | number | bigint | string[])[]): string {
  const margin = /\n */.exec(parts[0]!)?.[0] ?? '\n';
  let text = '';
  parts.forEach((part, index) => {
    text += part.replaceAll(margin, '\n');
    const value = values[index] ?? '';
    const indent = /^ */.exec(text.slice(text.lastIndexOf('\n') + 1))![0];
    text += (Array.isArray(value) ? value.join('\n') : String(value)).replaceAll('\n', `\n${indent}`);
  });
  return text.replace(/\n *(?=\n)/g, '').trim();
}
