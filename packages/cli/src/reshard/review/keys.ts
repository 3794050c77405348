// What the keys promised on one database, and cannot promise on several.
import type { Part } from '../../cluster/cluster.js';
import { looseLinks, placingColumn } from '../../cluster/placing.js';
import type { Move } from '../move.js';
import { remark, stop, type Finding } from './finding.js';

export function keyFindings(move: Move): Finding[] {
  return move.parts
    .map(([first]) => first!)
    .filter(({ table }) => table.placement)
    .flatMap((part) => [...foreignKeys(move, part), ...uniqueKeys(move, part)]);
}

function foreignKeys(move: Move, part: Part): Finding[] {
  const { label, links } = part.table;
  const schema = move.schemas[0]!;
  const vague = links.filter(({ parent, referenced }) => {
    const table = part.sibling(parent).table.placement && schema.tableOf(part.sibling(parent));
    const keys = table && schema.factsOf(table).uniqueKeys;
    return keys?.every(
      ({ isPlain, columns }) => !isPlain || columns.some((name) => !referenced.includes(name)),
    );
  });
  return [
    ...vague.map(({ name }) =>
      stop(
        'foreign-key',
        `The foreign key ${name} of ${label} refers to no unique key, and so to no one owner.`,
      ),
    ),
    ...looseLinks(part).map(({ name, parent }) =>
      remark(
        'foreign-key',
        `The ends of ${name}, from ${label} to ${move.design[parent]!.label}, can land apart. The move stops at any row whose ends would.`,
      ),
    ),
  ];
}

function uniqueKeys(move: Move, part: Part): Finding[] {
  const { label, links, id, placement, isKeyUnique } = part.table;
  const schema = move.schemas[0]!;
  const table = schema.tableOf(part);
  if (!table) return [];
  // Rows that agree on one of these are on one shard. An ID or a UUID is unique without the database's help.
  const enough = [
    ...[id, placement?.by, placingColumn(part)].flatMap((name) => (name === undefined ? [] : [[name]])),
    ...table.columns.filter(({ type }) => type === 'uuid').map(({ name }) => [name]),
    ...links.filter(({ parent }) => move.design[parent]!.placement).map(({ columns }) => columns),
  ];
  const local = schema
    .factsOf(table)
    .uniqueKeys.filter(({ columns }) => !enough.some((set) => set.every((name) => columns.includes(name))));
  const counted = table.columns.find(({ name, counter, isMinted }) => name === id && counter && !isMinted);

  return [
    ...local.map(({ name, columns }) => {
      const message = `The unique key ${name} of ${label} (${columns.join(', ')}) holds only within each shard.`;
      // With several shards already, the application has had to allow for it.
      return move.firstNew === 1
        ? stop('unique-key', message, `${label}.${name}`)
        : remark('unique-key', message);
    }),
    ...(counted
      ? [
          remark(
            'id',
            `${label}.${id} has a counter, whose values would repeat across shards. Give new rows Snowflake IDs.`,
          ),
        ]
      : []),
    ...(isKeyUnique
      ? []
      : [
          remark(
            'table',
            `${label} has no primary key. Unless it has an index on (${part.table.key.join(', ')}), the move is slow.`,
          ),
        ]),
  ];
}
