/** A node, for a range of time. All times are Unix milliseconds. */
export interface Reservation {
  readonly node: number;
  /** Mint only in ticks wholly above this. */
  readonly floor: number;
  /** The end of the last tick used, set by the minter before it mints there. It starts at the floor. */
  usedUntil: number;
  /** Mint only in ticks whose last millisecond is covered. Each renewal covers more. */
  covers(time: number): boolean;
}

/** What a lease needs of whatever mints under it. */
export interface Minter {
  readonly minted: number;
  /** The latest clock reading that it has minted at. */
  readonly latest: number;
  /** Mints in this reservation from its next tick on, above its earlier IDs. */
  hold(reservation: Reservation, trustedNow: number): void;
  /** Stops minting until the next `hold`. */
  drop(): void;
  /** Stops minting and forgets its logical time, so that its next IDs may sort below its earlier ones. */
  rewind(trustedNow: number): void;
  /** Takes note of how far the trusted time is ahead of the local clock; zero while the local clock is sound. */
  follow(offsetMs: number): void;
}
