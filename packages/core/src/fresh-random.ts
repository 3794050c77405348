// Clones of a process, as from a snapshot, share the state of Math.random, Node's cache for randomUUID, and OpenSSL's
// generator. They do not share the microsecond at which they ask, so the time is mixed into uncached random bits.

/** 2^64 divided by the golden ratio. Multiplying by it spreads a small difference in time over all the high bits. */
const SPREAD = 0x9e3779b97f4a7c15n;

function freshBits(): [bigint, bigint] {
  const [first = 0n, second = 0n] = crypto.getRandomValues(new BigUint64Array(2));
  const [wall, monotonic] = [BigInt(Date.now()), BigInt(Math.floor(performance.now() * 1e6))];
  return [BigInt.asUintN(64, first + (wall + monotonic) * SPREAD), second ^ BigInt.asUintN(64, wall)];
}

/** A value that no one has written before, not even a clone of this process. It has the shape of a UUID. */
export function freshToken(): string {
  const digits = freshBits().map((bits) => bits.toString(16).padStart(16, '0'));
  return digits.join('').replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

/** Like `Math.random()`, but slower, and different in each clone of this process. */
export function freshRandom(): number {
  return Number(freshBits()[0] >> 11n) / 2 ** 53;
}
