import type { Chart } from './section.ts';

const [WIDTH, LABELS, VALUES, TOP, ROW] = [760, 270, 90, 58, 24];
const escape = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** A horizontal bar chart from zero, as SVG. */
export function drawChart({ title, bars, mark }: Chart): string {
  const height = TOP + bars.length * ROW + 12;
  const largest = Math.max(mark?.value ?? 0, ...bars.map(({ value }) => value));
  const lengthOf = (value: number) => Math.round((value / largest) * (WIDTH - LABELS - VALUES));
  const text = (x: number, y: number, content: string, attributes = '') =>
    `<text x="${x}" y="${y}" ${attributes}>${escape(content)}</text>`;
  const markAt = mark && LABELS + lengthOf(mark.value);

  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" width="${WIDTH}" role="img" font-family="sans-serif" font-size="13" fill="#1f2933">`,
    `<title>${escape(title)}</title><rect width="100%" height="100%" fill="#fff"/>`,
    text(12, 24, title, 'font-size="15" font-weight="bold"'),
    ...(markAt
      ? [
          `<path d="M${markAt} ${TOP - 6}V${height - 8}" stroke="#b42318" stroke-dasharray="4 3"/>`,
          text(markAt, TOP - 11, mark.label, 'text-anchor="middle" fill="#b42318"'),
        ]
      : []),
    ...bars.map(({ label, value, text: valueText, ours }, index) => {
      const y = TOP + index * ROW;
      return (
        text(LABELS - 8, y + 14, label, `text-anchor="end"${ours ? ' font-weight="bold"' : ''}`) +
        `<rect x="${LABELS}" y="${y}" width="${lengthOf(value)}" height="${ROW - 6}" fill="${ours ? '#1565c0' : '#9aa5b1'}"/>` +
        text(
          LABELS + lengthOf(value) + 6,
          y + 14,
          valueText,
          'stroke="#fff" stroke-width="4" paint-order="stroke"',
        )
      );
    }),
    '</svg>\n',
  ].join('\n');
}
