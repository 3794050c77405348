import { SnowleaseError } from '../error.js';
import type { LeaseStore } from './store.js';

/**
 * A connection stays on the server that it reached, also after its address has moved to a new primary. What is
 * written there is unknown to everyone else, so whoever takes a grant first makes sure of a recent login.
 */
export class PrimaryFollower {
  readonly #store: LeaseStore;
  readonly #onRefused: (error: SnowleaseError) => void;
  #refused = false;

  /** `onRefused` hears the first of a series of refused logins. */
  constructor(store: LeaseStore, onRefused: (error: SnowleaseError) => void) {
    this.#store = store;
    this.#onRefused = onRefused;
  }

  /**
   * False if the server refused a new login, as after a change of password. The old connection then stays in use,
   * like those in the application's pool. Throws if the server cannot be reached.
   */
  async reconnect(maxAgeMs: number): Promise<boolean> {
    try {
      await this.#store.reconnect?.(maxAgeMs);
      this.#refused = false;
    } catch (error) {
      if (!(error instanceof SnowleaseError) || error.code === 'STORE_UNAVAILABLE') throw error;
      if (!this.#refused) this.#onRefused(error);
      this.#refused = true;
    }
    return !this.#refused;
  }
}

/** A connection this young counts as a new one, so that quick retries do not each log in. */
export const FRESH_LOGIN_MS = 100;
