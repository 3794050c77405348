// A holder's record of its IDs: pairs of 64-bit words, each the first ID and the length of a consecutive run.
// Plain JavaScript, because the holders load it and must start quickly.
import { appendFileSync, openSync, readFileSync } from 'node:fs';

/**
 * The journal stands where an application's INSERT would: it is the only way by which an ID leaves a holder.
 * Nothing is buffered. Once `record` returns, the kernel has the IDs, and SIGKILL cannot take them back.
 */
export function openJournal(path) {
  const file = openSync(path, 'a');
  const append = (words) => appendFileSync(file, new BigUint64Array(words));
  return {
    record(ids) {
      const words = [];
      for (let start = 0, end = 1; start < ids.length; end++) {
        if (ids[end] === ids[end - 1] + 1n) continue;
        words.push(ids[start], BigInt(end - start));
        start = end;
      }
      append(words);
    },
    /** An empty run, which says that the next ID may sort below the last. */
    markFailover: () => append([0n, 0n]),
  };
}

export function readJournal(path) {
  const bytes = readFileSync(path);
  const runs = [];
  for (let offset = 0; offset + 16 <= bytes.length; offset += 16) {
    runs.push({ first: bytes.readBigUInt64LE(offset), length: bytes.readBigUInt64LE(offset + 8) });
  }
  return runs;
}
