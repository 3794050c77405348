import { MINTS } from '../../catalog/model.js';
import { partsOn } from '../../cluster/cluster.js';
import { MOVING } from '../../cluster/dialects/mysql.js';
import type { Database } from '../../database/database.js';
import type { WriteEvent } from '../guard-body.js';
import { remark, stop, type Finding } from '../review/finding.js';
import type { MoveDialect, Trigger } from './dialect.js';

const TRIGGERS = `
  SELECT trigger_name AS name, event_object_table AS tbl, event_manipulation AS event, action_statement AS source
  FROM information_schema.triggers WHERE event_object_schema = ? ORDER BY trigger_name`;

/** MySQL cannot turn a trigger off. One that starts like this does nothing for a move, whatever follows. */
const STEPS_ASIDE = new RegExp(
  String.raw`^\s*(\w+)\s*:\s*BEGIN\s+IF\s+${MOVING}\s+THEN\s+LEAVE\s+\1\s*;\s*END\s+IF\s*;`,
  'i',
);

/** The minting trigger acts only on a row with no ID. */
const isMinting = (name: string, source: string) => name.startsWith('snowlease_') && MINTS.test(source);

export const mysqlChecks: Pick<MoveDialect, 'triggers' | 'triggerAdvice' | 'consumers' | 'obstacles'> = {
  async triggers({ database }, { tables }) {
    const triggers: Trigger[] = [];
    for (const schema of new Set(tables.map((table) => table.schema))) {
      const rows = (await database.select(TRIGGERS, [schema])) as Record<
        'name' | 'tbl' | 'event' | 'source',
        string
      >[];
      for (const { name, tbl, event, source } of rows) {
        const runsInMove = !STEPS_ASIDE.test(source) && !isMinting(name, source);
        triggers.push({ name, schema, table: tbl, events: [event as WriteEvent], runsInMove });
      }
    }
    return triggers;
  },

  triggerAdvice: `Give it the form "body: BEGIN IF ${MOVING} THEN LEAVE body; END IF; … END".`,

  async consumers(_, { database, label }) {
    const [server] = await database.select('SELECT @@log_bin AS is_logging');
    if (Number(server!.is_logging) === 0) return [];
    const readers = await database.select(
      "SELECT DISTINCT user AS name FROM information_schema.processlist WHERE command LIKE 'Binlog Dump%'",
    );
    const harm =
      'would get a delete for each row that moves, though the row lives on. That is right only for a replica.';
    return [
      remark(
        'consumer',
        `Any reader of the binary log of ${label} ${harm} Those that are connected show only with PROCESS.`,
      ),
      ...readers.map(({ name }) =>
        stop(
          'consumer',
          `The user ${name as string} reads the binary log of ${label}, and ${harm}`,
          name as string,
        ),
      ),
    ];
  },

  async obstacles(move, site) {
    const { database, label } = site;
    const isOld = move.old.includes(site);
    const findings: Finding[] = [];
    const lacks = (right: string) => findings.push(stop('right', `The user of ${label} needs ${right}.`));
    const holds = await readGrants(database);
    const [server] = await database.select(
      'SELECT DATABASE() AS db, @@log_bin AND NOT @@log_bin_trust_function_creators AS is_wary',
    );
    const own = server!.db as string;
    const lacking = (rights: string[], schema: string, table?: string) =>
      rights.filter((right) => !holds(right, schema, table));

    const forOwnTables = lacking(['CREATE', 'DROP', 'SELECT', 'INSERT', 'UPDATE', 'DELETE'], own);
    if (forOwnTables.length > 0) lacks(`${forOwnTables.join(', ')} on ${own}.*, for the move's own tables`);
    if (isOld && Number(server!.is_wary) === 1 && !holds('SUPER'))
      lacks('SUPER, or log_bin_trust_function_creators = 1, to create triggers while the binary log is on');

    for (const { table, shard } of partsOn(move, site)) {
      const { schema, name } = table.names[shard]!;
      // Without TRIGGER, the catalog hides a table's triggers.
      const rights = lacking(['SELECT', 'DELETE', 'TRIGGER', ...(isOld ? [] : ['INSERT'])], schema, name);
      if (rights.length > 0) lacks(`${rights.join(', ')} on ${name}`);
      if (!table.placement && schema !== own) {
        findings.push(
          stop(
            'table',
            `Sharded rows refer to ${schema}.${name}, which is outside ${label} and so may be shared.`,
          ),
        );
      }
      const [found] = await database.select(
        'SELECT engine AS engine, table_type AS type FROM information_schema.tables WHERE table_schema = ? AND table_name = ?',
        [schema, name],
      );
      if (found && (found.engine !== 'InnoDB' || found.type !== 'BASE TABLE'))
        findings.push(
          stop('table', `${name} in ${label} must be a plain InnoDB table, with no system versioning.`),
        );
    }
    return findings;
  },
};

/** No statement can be prepared to test TRIGGER, and only SHOW GRANTS counts the active roles. */
async function readGrants(database: Database) {
  const grants = (await database.select('SHOW GRANTS')).flatMap((row) => {
    const [, rights, schema, table] =
      /^GRANT (.+?) ON (?:\*|[`"](.+?)[`"])\.(?:\*|[`"](.+?)[`"]) TO /.exec(String(Object.values(row)[0])) ??
      [];
    return rights === undefined ? [] : { rights: rights.split(/,\s*/), schema, table };
  });
  const matches = (pattern: string, name: string) => {
    const wild = (token: string) => ({ '%': '.*', _: '.' })[token] ?? `\\${token.at(-1)}`;
    return new RegExp(`^${pattern.replace(/\\.|[^\p{L}\p{N}]/gu, wild)}$`).test(name);
  };
  return (right: string, schema?: string, table?: string) =>
    grants.some(
      (grant) =>
        (grant.rights.includes(right) || grant.rights.includes('ALL PRIVILEGES')) &&
        (grant.schema === undefined || (schema !== undefined && matches(grant.schema, schema))) &&
        (grant.table === undefined || grant.table === table),
    );
}
