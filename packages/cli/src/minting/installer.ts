import {
  installStatements,
  RemoteLease,
  resolveSettings,
  uninstallStatements,
  type FilledColumn,
  type HeldNode,
  type InstallColumn,
  type InstallOptions,
  type MintedColumn,
  type Minter,
  type ShardPlace,
} from '@snowlease/core/internal';
import { openStore, withDatabase, type Database } from '../database/database.js';
import type { Target } from '../database/target.js';
import { describeError, usageError } from '../exit.js';
import { note } from '../output.js';
import { explainFailure } from './explain.js';
import { readMinting, type Installed } from './installed.js';
import { findRepairs } from './repairs.js';
import { SESSIONS, type Session } from './session.js';

/** Beyond the waits for locks, of which a statement may have one for each column and a few more. */
const WORK_MS = 60_000;
const MOST_WAITS = 1000;

export interface InstallJob {
  readonly target: Target;
  /** For a shard: the database that has the lease table. */
  readonly leases: Target | undefined;
  readonly options: InstallOptions;
  readonly waitMs: number;
}

export interface InstallRequest {
  readonly newNode?: boolean;
  readonly keepNode?: boolean;
  readonly place?: ShardPlace;
  readonly columns?: readonly MintedColumn[];
}

export async function withInstaller<Result>(
  { target, leases, options, waitMs }: InstallJob,
  work: (installer: Installer) => Promise<Result>,
): Promise<Result> {
  const store = leases && (await openStore(leases, {}));
  const remote = store && new RemoteLease(store, resolveSettings(options));
  const timeoutMs = Math.min(WORK_MS + waitMs * MOST_WAITS, 2 ** 31 - 1);
  const inSession = (database: Database) => {
    const session = SESSIONS[target.dialect](database, waitMs);
    return session.alone(() => work(new Installer(database, session, options, remote)));
  };
  try {
    return await withDatabase(target, inSession, { timeoutMs });
  } catch (error) {
    throw explainFailure(target.dialect, error);
  } finally {
    await store?.close();
  }
}

/** Runs core's statements, and does what a script cannot: it reaches a second server, and undoes a failure on MySQL. */
class Installer {
  readonly #database: Database;
  readonly #session: Session;
  readonly #options: InstallOptions;
  readonly #remote: RemoteLease | undefined;

  constructor(
    database: Database,
    session: Session,
    options: InstallOptions,
    remote: RemoteLease | undefined,
  ) {
    this.#database = database;
    this.#session = session;
    this.#options = options;
    this.#remote = remote;
  }

  async install({
    newNode: wantsNewNode = false,
    keepNode = false,
    place,
    columns: wanted = [],
  }: InstallRequest): Promise<{ before: Installed; after: Installed }> {
    const before = await this.#read();
    const newNode = wantsNewNode || (!keepNode && (await this.#mayBeCopy(before.minter)));
    const { statements: repairs, ...choices } = await findRepairs(
      this.#database,
      this.#namespace,
      before,
      wanted,
    );
    const statementsWith = (remoteNode?: HeldNode) =>
      installStatements(this.#database.dialect, this.#options, {
        ...choices,
        newNode,
        keepNode,
        remoteNode,
        place,
      });
    // So that options which core refuses claim no node.
    statementsWith();
    const remoteNode = await this.#claimRemoteNode(before.minter, newNode);
    try {
      await this.#session.run([...statementsWith(remoteNode), ...repairs]);
    } catch (error) {
      await this.#undo(before, remoteNode).catch((failure: unknown) =>
        note(
          `What had been installed could not be removed (${describeError(failure)}). It is safe, and another install finishes it.`,
        ),
      );
      throw error;
    }
    await this.#partitionCounter();
    return { before, after: await this.#read() };
  }

  /** Returns what there was. */
  async uninstall(): Promise<Installed> {
    const installed = await this.#read();
    const { minter, columns } = installed;
    if (!minter && !installed.hasFunctions && columns.length === 0) return installed;
    const remote = minter?.remote ? this.#remote : undefined;
    // The node of a copy is the original's, which may still mint with it.
    const mayBeCopy = await this.#mayBeCopy(minter);
    if (minter && remote && !mayBeCopy && !(await remote.holds(minter))) {
      throw usageError(
        `The lease table at --lease-url does not show node ${minter.node} as this database's. Check the URL. ` +
          'If that table has lost the row, run "snowlease install" with it first.',
      );
    }
    const listed = this.#options.columns!;
    const usedUntil = await this.#remove(listed.length > 0 ? listed : columns, {
      minter,
      remote: remote !== undefined || minter?.origin === 'copy',
    });
    // A counter that was never set belongs to a copy, and the node to its original.
    if (minter && usedUntil && !mayBeCopy) await remote?.release(minter, usedUntil);
    return installed;
  }

  #read(): Promise<Installed> {
    return readMinting(this.#database, this.#namespace);
  }

  get #namespace(): string {
    return this.#options.namespace!;
  }

  /** An install of minting format 1 never needed LOCK TABLES, so a user who lacks it can still upgrade. */
  async #partitionCounter(): Promise<void> {
    const statements = await this.#database.minting.partitionStatements(this.#namespace);
    if (statements.length === 0) return;
    await this.#session.run(statements).catch(async (error: unknown) => {
      if (this.#database.errorCode(error) !== 'STORE_DENIED') throw error;
      await note(
        'A failed insert can still hold up every writer until its transaction ends. To confine that, run install again as a user with LOCK TABLES.',
      );
    });
  }

  /** False for a shard on another server when there is no --lease-url, since it then has no other node to take. */
  async #mayBeCopy(minter: Minter | undefined): Promise<boolean> {
    if (!minter || minter.origin === 'here') return false;
    if (minter.origin === 'copy') return true;
    if (minter.origin === 'elsewhere') return !minter.remote || this.#remote !== undefined;
    // Minting format 1 has no record, but the node's row names the database. For a local node the statements check that.
    if (!minter.remote || !(await this.#remote?.holds(minter))) return false;
    return !(await this.#remote!.holds(minter, await this.#databaseName()));
  }

  /** Undefined without --lease-url, and if the node that the database has from there is still good. */
  async #claimRemoteNode(held: Minter | undefined, newNode: boolean): Promise<HeldNode | undefined> {
    if (!this.#remote) return undefined;
    // A counter that was never set belongs to a copy.
    const leaves = newNode || held?.leadMs === null;
    if (held?.remote && !leaves && (await this.#remote.holds(held))) return undefined;
    return this.#remote.claim(
      await this.#databaseName(),
      held && { node: held.node, leaves: leaves || !held.remote },
    );
  }

  async #databaseName(): Promise<string> {
    const name = await this.#session.run([], this.#database.sql.database);
    return typeof name === 'string' ? name : this.#database.leaseSchema!;
  }

  /** Returns the time up to which a remote node was used, or 0. */
  async #remove(
    columns: readonly (InstallColumn & Partial<FilledColumn>)[],
    { minter, remote, columnsOnly }: { minter: Minter | undefined; remote: boolean; columnsOnly?: boolean },
  ): Promise<number> {
    const options = {
      namespace: this.#options.namespace,
      leaseSchema: this.#options.leaseSchema,
      layout: minter?.layout ?? this.#options.layout,
      columns: columns.map(({ schema, table, column }) => ({ schema, table, column })),
    };
    const triggers = columns.flatMap(({ schema, trigger }) =>
      schema && trigger ? { schema, name: trigger } : [],
    );
    const statements = uninstallStatements(this.#database.dialect, options, {
      remote,
      triggers,
      columnsOnly,
    });
    return Number(await this.#session.run(statements, this.#session.usedUntil));
  }

  async #undo(before: Installed, remoteNode: HeldNode | undefined): Promise<void> {
    let usedUntil = 0;
    if (!this.#session.atomic) {
      const { minter, columns, hasFunctions } = await this.#read();
      const added = columns.filter(
        (one) => !before.columns.some((old) => old.schema === one.schema && old.trigger === one.trigger),
      );
      const columnsOnly = before.minter !== undefined || before.hasFunctions;
      if (columnsOnly ? added.length > 0 : hasFunctions) {
        usedUntil = await this.#remove(added, { minter, remote: remoteNode !== undefined, columnsOnly });
      }
    }
    if (remoteNode && (await this.#read()).minter?.token !== remoteNode.token) {
      await this.#remote!.release(remoteNode, usedUntil || remoteNode.floor);
    }
  }
}
