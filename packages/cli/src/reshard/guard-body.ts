// The body of the trigger that watches an old table. Until the pause it logs each write that may matter. From then on it
// refuses a write to a row that moves, or to a row that would refer to one.
import { MAX_ID, type Part } from '../cluster/cluster.js';
import { aliased, allSet, looseLinks, ownerSql, parentOwnerSql, placingColumn } from '../cluster/placing.js';
import { valuesOf } from '../cluster/rows.js';
import { moveObject } from '../move-state.js';
import { CHANGE, logSql } from './change-log.js';
import type { Move } from './move.js';

export const EVENTS = ['INSERT', 'UPDATE', 'DELETE'] as const;
export type WriteEvent = (typeof EVENTS)[number];
type Version = 'OLD' | 'NEW';

export const ROW_MOVED_MESSAGE =
  'This row is moving to another shard. Read the number of shards again, and retry.';

const VERSIONS: Record<WriteEvent, Version[]> = { INSERT: ['NEW'], UPDATE: ['OLD', 'NEW'], DELETE: ['OLD'] };

/** SQL for the shard that a value leads to after the move, by the function that `install` creates. */
export function shardSql({ plan, shards, dialect }: Move, { database }: Part['site'], value: string): string {
  const suffix = plan.namespace === 'default' ? '' : `_${plan.namespace}`;
  const name = database.quote(database.leaseSchema, `${dialect.syntax.functionPrefix}shard_of${suffix}`);
  return `${name}(${value}, ${shards})`;
}

/** It uses the variables `v_owner`, `v_state` and `v_moves`, which starts as FALSE. */
export function guardBody(move: Move, part: Part, event: WriteEvent): string {
  const { shareLock, refuse } = move.dialect.syntax;
  const readState = `SELECT state INTO v_state FROM ${moveObject(part.site.database)}`;
  const isLogging = "v_state IN ('starting', 'copied')";
  // The shared lock lasts to the writer's commit. So once the state has changed, every logged write is visible.
  const lockState = `${readState}${shareLock};`;
  const logOrRefuse = (isRefused: string) =>
    `IF ${isLogging} THEN ${logChange(move, part, event)} ELSEIF ${isRefused} THEN ${refuse}; END IF;`;

  if (!part.table.placement) return `${lockState} ${logOrRefuse("v_state = 'paused'")}`;
  const findHomes = VERSIONS[event]
    .flatMap((version) => ownersOf(part, version))
    .map((each) => testOwner(move, part, each));
  const ending = logOrRefuse("v_moves AND v_state <> 'aborting'");
  if (placingColumn(part) !== undefined && looseLinks(part).length === 0)
    return `${findHomes.join('\n')} IF v_moves THEN ${lockState} ${ending} END IF;`;
  // A parent that is looked up may be gone, or may be getting another owner in an open transaction. So every write is
  // logged. From the pause on, no row can join those that move, and a writer needs no lock.
  return `${readState};
    IF ${isLogging} THEN ${lockState} END IF;
    IF NOT (${isLogging}) THEN ${findHomes.join('\n')} END IF;
    ${ending}`;
}

/** Each gives, for a locking clause, SQL for the owner of the row or of one that it refers to. */
function ownersOf(part: Part, version: Version): ((lock: string) => string)[] {
  const row = aliased(part, version);
  const links = version === 'NEW' ? looseLinks(part) : [];
  return [
    (lock) => ownerSql(part, row, lock),
    ...links.map(
      (link) => (lock: string) =>
        `CASE WHEN ${allSet(link.columns, row)} THEN ${parentOwnerSql(part, link, row, lock)} END`,
    ),
  ];
}

function testOwner(move: Move, part: Part, owner: (lock: string) => string): string {
  const { assign, latestRead } = move.dialect.syntax;
  const [plain, latest] = [owner(''), owner(latestRead)];
  return `SELECT ${plain} INTO v_owner;
    ${latest === plain ? '' : `IF v_owner IS NULL THEN SELECT ${latest} INTO v_owner; END IF;`}
    IF v_owner BETWEEN 0 AND ${MAX_ID} THEN
      IF ${shardSql(move, part.site, 'v_owner')} >= ${move.firstNew} THEN ${assign('v_moves', 'TRUE')}; END IF;
    END IF;`;
}

function logChange({ design, dialect: { syntax } }: Move, part: Part, event: WriteEvent): string {
  const { table, site, number } = part;
  const values = (columns: Iterable<string>, version: Version) =>
    valuesOf(part, [...columns], aliased(part, version));
  const log = (kind: number, ...versions: Version[]) => {
    const keys = versions.map((version) =>
      values(table.key, version).map((value) => site.dialect.keyText(value)),
    );
    return `${logSql(
      part,
      keys.map((key) => [kind, syntax.jsonArray(key)]),
    )};`;
  };
  if (event === 'INSERT') return log(CHANGE.inserted, 'NEW');
  if (event === 'DELETE') return log(CHANGE.relinked, 'OLD');

  const { by, owners = [] } = table.placement ?? {};
  const linking = new Set([
    ...table.key,
    ...(by === undefined ? owners.flatMap(({ columns }) => columns) : [by]),
    ...design.flatMap(({ links }) =>
      links.flatMap(({ parent, referenced }) => (parent === number ? referenced : [])),
    ),
  ]);
  return `IF ${syntax.areSame(values(linking, 'OLD'), values(linking, 'NEW'))} THEN ${log(CHANGE.updated, 'OLD')}
    ELSE ${log(CHANGE.relinked, 'OLD', 'NEW')} END IF;`;
}
