import { startAddress } from './address.js';
import { startBinary, type LocalServer } from './binaries.js';
import { replicationOf, untilRow } from './replication.js';
import type { ServerKind } from './server.js';

export interface Replicated {
  readonly primary: LocalServer;
  /** Read-only until it is promoted. On PostgreSQL, `reset` replaces it with another. */
  readonly replica: LocalServer;
  /**
   * The primary's log reaches the replica this much later, so a promotion loses that many milliseconds of commits.
   * Infinity holds the log back, which stalls a synchronous primary's commits. 0 lets it through again.
   */
  lagBy(ms: number): void;
  /** Resolves once the replica has all that the primary had committed at the call. */
  catchUp(): Promise<void>;
  /** The replica accepts writes, and never gets what was held back. The primary stays as it is. */
  promote(): Promise<void>;
  /**
   * Makes them a primary and a replica with no lag again, which is quicker than a new pair. A crashed primary is
   * restarted. Afterwards use only new databases: the old ones may differ between the two.
   */
  reset(): Promise<void>;
  stop(): Promise<void>;
}

/**
 * A primary and a replica of installed programs, on loopback. Undefined if they are not installed.
 * With `synchronous`, which is for PostgreSQL alone, a commit waits for the replica. `args` go to both servers.
 */
export async function startReplicated(
  kind: ServerKind,
  { synchronous = false, args = [] }: { synchronous?: boolean; args?: string[] } = {},
): Promise<Replicated | undefined> {
  if (synchronous && kind !== 'postgres') throw new Error(`A ${kind} replica cannot be synchronous.`);
  const replication = replicationOf(kind, args);
  const waitForReplica = synchronous ? ['--synchronous_standby_names=*'] : [];
  const primary = await startBinary(kind, [...replication.primaryArgs, ...waitForReplica]);
  if (!primary) return undefined;
  const link = await startAddress(primary.url);
  let replica: LocalServer | undefined;

  const pair: Replicated = {
    primary,
    get replica() {
      return replica!;
    },
    lagBy: (ms) => link.delayBy(ms),
    catchUp: () => replication.catchUp(primary.url, replica!.url),
    promote() {
      link.moveTo(undefined);
      link.cut();
      return replication.promote(replica!.url);
    },
    async reset() {
      if (!primary.isRunning()) await primary.restart();
      link.cut();
      link.delayBy(0);
      link.moveTo(primary.url);
      replica = await replication.follow(primary.url, link.url, replica);
      if (synchronous)
        await untilRow(primary.url, "SELECT 1 FROM pg_stat_replication WHERE sync_state = 'sync'");
    },
    async stop() {
      link.close();
      await Promise.all([primary.stop(), replica?.stop()]);
    },
  };
  try {
    await pair.reset();
    return pair;
  } catch (error) {
    await pair.stop();
    throw error;
  }
}
