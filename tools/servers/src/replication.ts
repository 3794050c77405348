// How each kind of server is made to follow another, and to stop.
import { setTimeout as sleep } from 'node:timers/promises';
import { startBinary, type LocalServer } from './binaries.js';
import { PASSWORD, type ServerKind } from './server.js';
import { runSql, type Row } from './sql.js';

export interface Replication {
  readonly primaryArgs: string[];
  /** Returns a replica that reads the primary's log through `linkUrl`. It reuses or stops `former`. */
  follow(primaryUrl: string, linkUrl: string, former?: LocalServer): Promise<LocalServer>;
  /** Resolves once the replica has applied all that the primary had committed at the call. */
  catchUp(primaryUrl: string, replicaUrl: string): Promise<void>;
  /** The replica applies what it has received, and then accepts writes. */
  promote(replicaUrl: string): Promise<void>;
}

export function replicationOf(kind: ServerKind, args: string[]): Replication {
  return kind === 'postgres' ? streaming(args) : binlog(kind, args);
}

function streaming(args: string[]): Replication {
  return {
    // With no timeouts, neither end gives up on a link that is being held back.
    primaryArgs: [...args, '--wal_sender_timeout=0', '--wal_keep_size=256MB'],
    async follow(primaryUrl, linkUrl, former) {
      await former?.stop();
      const standbyArgs = [`--primary_conninfo=${linkUrl}`, '--wal_receiver_timeout=0'];
      const replica = (await startBinary('postgres', [...args, ...standbyArgs], { standbyOf: primaryUrl }))!;
      await untilRow(primaryUrl, "SELECT 1 FROM pg_stat_replication WHERE state = 'streaming'");
      return replica;
    },
    async catchUp(primaryUrl, replicaUrl) {
      const [row] = await runSql(primaryUrl, 'SELECT pg_current_wal_flush_lsn() AS lsn');
      await untilRow(replicaUrl, `SELECT 1 WHERE pg_last_wal_replay_lsn() >= '${String(row!.lsn)}'`);
    },
    async promote(replicaUrl) {
      await untilRow(replicaUrl, 'SELECT 1 WHERE pg_promote()');
    },
  };
}

function binlog(kind: 'mysql' | 'mariadb', args: string[]): Replication {
  const isMysql = kind === 'mysql';
  const source = isMysql ? 'SOURCE' : 'MASTER';
  // MariaDB has no such switch for its administrator, who can write to a replica.
  const readOnly = isMysql ? 'super_read_only' : 'read_only';
  const endOfLog = async (url: string) => {
    const [row] = await runSql(url, isMysql ? 'SHOW BINARY LOG STATUS' : 'SHOW MASTER STATUS');
    return { file: String(row!.File), position: String(row!.Position) };
  };
  return {
    primaryArgs: [...args, '--server-id=1', '--log-bin=binlog', '--binlog-format=ROW', '--sync-binlog=1'],
    async follow(primaryUrl, linkUrl, former) {
      // One applier, so that its state tells when the whole relay log has been applied.
      const replicaArgs = ['--server-id=2', '--slave-net-timeout=3600', '--slave-parallel-workers=0'];
      const replica = former ?? (await startBinary(kind, [...args, ...replicaArgs]))!;
      const { file, position } = await endOfLog(primaryUrl);
      const options = [
        `${source}_HOST = '127.0.0.1', ${source}_PORT = ${new URL(linkUrl).port}`,
        `${source}_USER = 'root', ${source}_PASSWORD = '${PASSWORD}'`,
        `${source}_LOG_FILE = '${file}', ${source}_LOG_POS = ${position}`,
        isMysql ? 'GET_SOURCE_PUBLIC_KEY = 1' : 'MASTER_USE_GTID = no',
      ];
      await runSql(
        replica.url,
        'STOP REPLICA',
        `CHANGE ${isMysql ? 'REPLICATION SOURCE' : 'MASTER'} TO ${options.join(', ')}`,
        'START REPLICA',
        `SET GLOBAL ${readOnly} = ON`,
      );
      await untilRow(replica.url, 'SHOW REPLICA STATUS', shows(/^Waiting for (source|master) to send/));
      return replica;
    },
    async catchUp(primaryUrl, replicaUrl) {
      const { file, position } = await endOfLog(primaryUrl);
      await untilRow(
        replicaUrl,
        `SELECT 1 FROM DUAL WHERE ${source}_POS_WAIT('${file}', ${position}, 1) >= 0`,
      );
    },
    async promote(replicaUrl) {
      await runSql(replicaUrl, 'STOP REPLICA IO_THREAD');
      await untilRow(replicaUrl, 'SHOW REPLICA STATUS', shows(/has read all relay log/));
      await runSql(replicaUrl, 'STOP REPLICA', 'RESET REPLICA ALL', 'SET GLOBAL read_only = OFF');
    },
  };
}

/** MySQL and MariaDB name the columns of a replica's status differently, so this looks in all of them. */
function shows(state: RegExp) {
  return (row: Row) => Object.values(row).some((value) => state.test(String(value)));
}

export async function untilRow(url: string, sql: string, test: (row: Row) => boolean = () => true) {
  const deadline = performance.now() + 120_000;
  for (;;) {
    const rows = await runSql(url, sql);
    if (rows.some(test)) return;
    if (performance.now() > deadline)
      throw new Error(`After two minutes, ${sql} gives ${JSON.stringify(rows)}`);
    await sleep(25);
  }
}
