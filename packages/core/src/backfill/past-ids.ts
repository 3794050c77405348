import { SnowleaseError } from '../error.js';
import type { Geometry } from '../id/geometry.js';
import type { IdInput } from '../id/parse.js';
import { isoTime, unixMs, type TimeInput } from '../id/time.js';
import { historyId, isStampedBefore } from '../lease/life.js';
import { NodeClaim, type ClaimContext } from '../lease/node-claim.js';
import { closedError } from '../lease/renewal-scheduler.js';
import { layoutExhausted } from '../lease/lifetime.js';
import { nodesIn, windowsOf } from '../lease/nodes.js';
import { FRESH_LOGIN_MS, PrimaryFollower } from '../lease/primary-follower.js';
import type { Runtime } from '../lease/runtime.js';
import type { LeaseSettings } from '../lease/settings.js';
import type { LeaseStore, WorkerRow } from '../lease/store.js';
import { ShardField } from '../shard/colocate.js';
import { MAX_BATCH } from '../source/id-source.js';
import { invalidOption, refuseUnknownOptions } from '../validate.js';

export interface BackfillMintOptions {
  /** For a layout with a shard field: for each time, the key whose shard its ID shares. */
  shardKeys?: readonly IdInput[];
}

/** A source of IDs for past times. */
export interface Backfill extends AsyncDisposable {
  /**
   * One ID for each time, in the order given. Go through a table from its oldest rows to its newest: a call that
   * goes back in time needs another node.
   */
  take(times: readonly TimeInput[], options?: BackfillMintOptions): Promise<bigint[]>;
  close(): Promise<void>;
}

/** The last place used on a node, and the latest time asked of it. */
interface Cursor {
  readonly tick: number;
  readonly sequence: number;
  readonly time: number;
}

const QUICK_RETRIES = 3;
const RETRY_MS = 100;
const FRESH: Cursor = { tick: -1, sequence: 0, time: -Infinity };

export class PastIds implements Backfill {
  readonly #context: ClaimContext;
  readonly #settings: LeaseSettings;
  readonly #shardField: ShardField;
  readonly #follower: PrimaryFollower;
  #current: { claim: NodeClaim; cursor: Cursor } | undefined;
  /** The table's history at the first read. In any other, this backfill's reservations may be lost. */
  #history: string | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #closed = false;

  constructor(store: LeaseStore, settings: LeaseSettings, runtime: Runtime) {
    const confirm = async ({ node }: NodeClaim) => {
      await this.#read(node, node);
    };
    this.#context = {
      store,
      namespace: settings.namespace,
      runtime,
      guard: { life: () => this.#history, confirm },
    };
    this.#settings = settings;
    this.#shardField = new ShardField(settings.geometry, () => runtime.random());
    this.#follower = new PrimaryFollower(store, (error) => runtime.warn(error.message, 'reconnectFailed'));
  }

  take: Backfill['take'] = async (times, options = {}) => {
    if (this.#closed) throw closedError();
    refuseUnknownOptions(options, ['shardKeys']);
    const { shardKeys } = options;
    if (!(times?.length <= MAX_BATCH))
      throw invalidOption('times', `an array of at most ${MAX_BATCH}`, times);
    if (shardKeys && shardKeys.length !== times.length) {
      throw invalidOption('The number of shardKeys', `${times.length}, one for each time`, shardKeys.length);
    }
    const rows = times.map((time, index) => ({
      index,
      time: checkTime(this.#settings.geometry, unixMs(`times[${index}]`, time)),
      key: this.#shardField.parseKey(shardKeys?.[index]),
    }));
    if (rows.length === 0) return [];
    rows.sort((a, b) => a.time - b.time);

    const minting = this.#queue.then(() => this.#mint(rows.map((row) => row.time)));
    this.#queue = minting.catch(() => {});
    const inTimeOrder = await minting;
    const ids: bigint[] = [];
    ids.length = rows.length;
    rows.forEach(({ index, key }, rank) => (ids[index] = this.#shardField.fill(inTimeOrder[rank]!, key)));
    return ids;
  };

  close = async (): Promise<void> => {
    this.#closed = true;
    await this.#queue;
    await this.#letGo();
    await this.#context.store.close();
  };

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  async #mint(times: number[]): Promise<bigint[]> {
    const { geometry } = this.#settings;
    const earliest = times[0]!;
    if (earliest < (this.#current?.cursor.time ?? -Infinity)) await this.#letGo();
    await this.#follower.reconnect(FRESH_LOGIN_MS);
    for (let losses = 0; ; losses++) {
      // Races between backfills are few. A write that keeps losing follows a read from a replica that lags.
      if (losses > QUICK_RETRIES) await this.#context.runtime.sleep(RETRY_MS);
      const { claim, cursor } = this.#current ?? { claim: await this.#findNode(earliest), cursor: FRESH };
      const { ids, last } = this.#place(times, claim.node, cursor);
      // Unless the write is confirmed, the node is given up, with whatever that write may have reserved.
      this.#current = undefined;
      if (!(await claim.reserve(geometry.endOf(last.tick), 0))) continue;
      claim.usedUntil = claim.limit;
      this.#current = { claim, cursor: last };
      return ids;
    }
  }

  #place(times: number[], node: number, { tick, sequence }: Cursor): { ids: bigint[]; last: Cursor } {
    const { geometry } = this.#settings;
    const perTick = geometry.sizeOf('sequence');
    const nodeBits = geometry.placeNode(node);
    const ids = times.map((time) => {
      if (geometry.tickAt(time) > tick) {
        tick = geometry.tickAt(time);
        // Never 0, which on node 0 at the epoch would be the ID 0.
        sequence = 1 + Math.floor(this.#context.runtime.random() * (perTick / 2 - 1));
      } else if (++sequence === perTick) {
        // More rows share this time than a tick has IDs, so the rest get the ticks after it.
        [tick, sequence] = [tick + 1, 0];
      }
      return geometry.place('time', tick) | nodeBits | geometry.place('sequence', sequence);
    });
    if (tick > geometry.lastTick) throw layoutExhausted(geometry);
    return { ids, last: { tick, sequence, time: times.at(-1)! } };
  }

  /** Of the nodes whose floor is below a time, the one with the highest, which leaves the others for earlier times. */
  async #findNode(time: number): Promise<NodeClaim> {
    const { geometry, backfillNodes, namespace } = this.#settings;
    const tickStart = geometry.startOf(geometry.tickAt(time));
    for (const [first, last] of windowsOf(backfillNodes)) {
      const rows = await this.#read(first, last);
      // A backfill that was at work when the table went back may have gone further on its node than the row says.
      const isSuspect = ({ holder, token }: WorkerRow) =>
        holder !== null && isStampedBefore(this.#history, token);
      const suspects = new Set(rows.filter(isSuspect).map(({ node }) => node));
      const [best] = nodesIn([first, last])
        .filter((node) => !suspects.has(node))
        .map(
          (node) =>
            new NodeClaim(
              this.#context,
              node,
              rows.find((row) => row.node === node),
            ),
        )
        .filter(({ floor }) => floor < tickStart)
        .sort((a, b) => b.floor - a.floor);
      if (best) return best;
    }
    throw new SnowleaseError(
      'NO_FREE_NODE',
      `Every backfill node of namespace "${namespace}" has been used past ${isoTime(time)}, or was in use at a failover or a restore. Each pass over the ` +
        'same times needs a node of its own: go in order of time, or set aside more nodes.',
    );
  }

  async #read(first: number, last: number): Promise<readonly WorkerRow[]> {
    const { life, rows } = await this.#context.store.read(this.#settings.namespace, first, last);
    if (!life || (this.#history ??= historyId(life)) === historyId(life)) return rows;
    throw new SnowleaseError(
      'TABLE_REWOUND',
      "The lease table may have lost this backfill's reservations, as in a failover, a restore, a crash or a drop. " +
        'Check which rows still lack an ID, and open a new backfill for those.',
    );
  }

  async #letGo(): Promise<void> {
    const claim = this.#current?.claim;
    this.#current = undefined;
    if (!claim) return;
    // Nothing is reserved ahead, so this only clears the holder's name. After a loss the read throws, and the name stays.
    await this.#read(claim.node, claim.node)
      .then(([row]) => claim.recognizes(row) && claim.release(0))
      .catch(() => {});
  }
}

function checkTime(geometry: Geometry, time: number): number {
  if (time >= geometry.layout.epoch) return time;
  throw new SnowleaseError(
    'INVALID_OPTION',
    `${isoTime(time)} is before the layout's epoch, ${isoTime(geometry.layout.epoch)}, so no ID can hold it. ` +
      'Choose an epoch earlier than the oldest row, before the namespace is first used.',
  );
}
