import { tableLabel } from '../../catalog/model.js';
import { isBookkeeping } from '../../catalog/read.js';
import { partsOn } from '../../cluster/cluster.js';
import { isRequired, type Design, type TableDesign } from '../../cluster/design.js';
import { EXIT } from '../../exit.js';
import type { Move } from '../move.js';
import type { Outcome } from '../options.js';
import { reviewAll } from '../review/index.js';

/** Changes nothing. */
export async function plan(move: Move): Promise<Outcome> {
  move.record.require('plan', [undefined, 'starting', 'copied', 'paused']);
  const { findings, counts } = await reviewAll(move);
  const tables = move.design.map((table, at) => ({
    table: table.label,
    placedBy: pathOf(move.design, table),
    ...counts[at],
  }));
  const schema = move.schemas[0]!;
  const planned = new Set(partsOn(move, move.old[0]!).map((part) => schema.tableOf(part)));
  const staying = schema.tables
    .filter((table) => !planned.has(table) && !isBookkeeping(table) && !schema.factsOf(table).isPartition)
    .map(tableLabel);

  const stops = findings.filter((finding) => finding.stops);
  if (stops.length > 0) process.exitCode = EXIT.found;
  return {
    figures: { ok: stops.length === 0, from: move.firstNew, to: move.shards, tables, staying, findings },
    text: [
      `From ${move.firstNew} to ${move.shards} shards.`,
      '',
      [
        ['table', 'rows', 'to copy', 'placed by'],
        ...tables.map(({ table, rows, moving, placedBy }) => [table, rows ?? '?', moving ?? '?', placedBy]),
      ],
      '',
      ...(staying.length > 0 ? [`Not copied: ${staying.join(', ')}.`] : []),
      ...findings.filter((finding) => !finding.stops).map(({ message }) => `Note: ${message}`),
      ...stops.map(({ message }) => `STOP: ${message}`),
      stops.length === 0 ? 'Nothing stops this move. Next: "copy".' : '"copy" refuses while there is a STOP.',
    ],
  };
}

/** As in `order_id -> orders: customer_id -> customers: id`. */
function pathOf(design: Design, table: TableDesign): string {
  if (!table.placement) return 'nothing: it is copied whole';
  const { by, owners, placesOldKeys } = table.placement;
  const choices = by === undefined ? owners.map(({ columns }) => columns) : [[by]];
  if (choices.length === 0) return table.id!;
  const paths = choices.map((columns, at) => {
    const parent = owners[at] && design[owners[at].parent]!;
    return columns.join(' + ') + (parent ? ` -> ${parent.label}: ${pathOf(design, parent)}` : '');
  });
  if (isRequired(table, choices[0]!)) return paths[0]!;
  const fallback =
    table.id === undefined ? 'it stays' : `${table.id}${placesOldKeys ? '' : ' unless that is an old key'}`;
  return `(${[...paths, fallback].join('; or else ')})`;
}
