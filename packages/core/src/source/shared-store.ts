import { SnowleaseError } from '../error.js';
import type { LeaseStore, NamespaceDefinition, PinnedNamespace } from '../lease/store.js';

/**
 * The stores of all who share one lease, each with a login of its own to the same lease table. One is in use at a
 * time. Another takes over when that one's owner closes, or when it fails and the other works.
 */
export class SharedStore implements LeaseStore {
  #lastSeen: PinnedNamespace | undefined;
  readonly #namespace: string;
  #current: LeaseStore;
  /** One entry for each owner, the likeliest to work last. */
  readonly #stores: LeaseStore[];

  /** `table` is what the first store has just read, if it has. */
  constructor(first: LeaseStore, namespace: string, table?: PinnedNamespace) {
    this.#lastSeen = table;
    this.#current = first;
    this.#stores = [first];
    this.#namespace = namespace;
  }

  get isOnDemand(): boolean | undefined {
    return this.#current.isOnDemand;
  }

  has(store: LeaseStore): boolean {
    return this.#stores.includes(store);
  }

  add(store: LeaseStore): void {
    this.#stores.push(store);
  }

  /** The last store stays in use, for those who share the lease and have brought none. */
  async remove(store: LeaseStore): Promise<void> {
    this.#stores.splice(this.#stores.indexOf(store), 1);
    const successor = this.#stores.at(-1);
    if (store === this.#current && successor && !this.has(store)) await this.#switchTo(successor);
  }

  /**
   * Whether a newcomer's store, which has just read `theirs`, reaches this very table. A copy has the same identity,
   * and another life. The life also changes at a restart, so it is read anew. If this login no longer works, the last
   * reading serves, and the newcomer's login can take over.
   */
  async reaches(theirs: PinnedNamespace, definition: NamespaceDefinition): Promise<boolean> {
    const ours = await this.pin(this.#namespace, definition).catch(() => this.#lastSeen);
    if (ours?.identity !== theirs.identity) return false;
    // A replica names no life, and takes no writes of its own.
    return ours.life === undefined || theirs.life === undefined || ours.life === theirs.life;
  }

  pin: LeaseStore['pin'] = async (...args) =>
    (this.#lastSeen = await this.#run((store) => store.pin(...args)));
  survey: LeaseStore['survey'] = async (...args) => {
    const survey = await this.#run((store) => store.survey(...args));
    this.#lastSeen = survey.pinned ?? this.#lastSeen;
    return survey;
  };
  read: LeaseStore['read'] = (...args) => this.#run((store) => store.read(...args));
  readLatest: LeaseStore['readLatest'] = (...args) => this.#run((store) => store.readLatest(...args));
  insert: LeaseStore['insert'] = (...args) => this.#run((store) => store.insert(...args));
  swap: LeaseStore['swap'] = (...args) => this.#run((store) => store.swap(...args));
  readSegment: LeaseStore['readSegment'] = (...args) => this.#run((store) => store.readSegment(...args));
  writeSegment: LeaseStore['writeSegment'] = (...args) => this.#run((store) => store.writeSegment(...args));
  reconnect = (maxAgeMs: number) => this.#run(async (store) => store.reconnect?.(maxAgeMs));
  close = () => this.#current.close();

  async #run<Result>(statement: (store: LeaseStore) => Promise<Result>): Promise<Result> {
    const store = this.#current;
    try {
      return await statement(store);
    } catch (error) {
      const replaced = store !== this.#current || (await this.#tryAnother());
      if (!replaced || !(error instanceof SnowleaseError) || error.code !== 'STORE_DENIED') throw error;
      // The denial may have met only the repeat of a write whose reply was lost. A write applies once at most, so it
      // can be sent again. But if it then loses, it may have lost to itself, and the lease has to find out.
      const result = await statement(this.#current);
      if (result === false) throw outcomeUnknown(error);
      return result;
    } finally {
      // A store that was replaced in the middle of a call may have connected again.
      if (store !== this.#current) await store.close();
    }
  }

  /** Tries one store for each failure, so that many dead logins do not flood the server. */
  async #tryAnother(): Promise<boolean> {
    const index = this.#stores.findLastIndex((store) => store !== this.#current);
    const candidate = this.#stores[index];
    if (!candidate) return false;
    this.#stores.unshift(...this.#stores.splice(index, 1));
    try {
      await candidate.readLatest(this.#namespace, 0);
    } catch {
      await candidate.close();
      return false;
    }
    await this.#switchTo(candidate);
    return true;
  }

  async #switchTo(store: LeaseStore): Promise<void> {
    const previous = this.#current;
    this.#current = store;
    if (previous !== store) await previous.close();
  }
}

function outcomeUnknown(denial: SnowleaseError): SnowleaseError {
  return new SnowleaseError(
    'STORE_UNAVAILABLE',
    `A lease write may or may not have been applied, and the lease goes on through another login. ${denial.message}`,
    { cause: denial },
  );
}
