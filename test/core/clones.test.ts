import { decodeId, openSnowflake } from '@snowlease/core';
import { memoryStore, MemoryTables } from '@snowlease/core/internal';
import { expect, onTestFinished, test, vi } from 'vitest';
import { seededRandom } from '../../tools/support/random.ts';

/** Puts every source of randomness in one and the same state, as a restored snapshot does. */
function restoreSnapshot() {
  const random = seededRandom(1);
  vi.spyOn(Math, 'random').mockImplementation(random);
  vi.spyOn(crypto, 'randomUUID').mockImplementation(() => `0-0-0-0-${Math.floor(random() * 1e12)}`);
  vi.spyOn(crypto, 'getRandomValues').mockImplementation((array) => {
    const bytes = new Uint8Array(array.buffer);
    bytes.set(bytes.map(() => random() * 256));
    return array;
  });
}

test('clones of a process share no token and no choice of node', async () => {
  onTestFinished(() => void vi.restoreAllMocks());
  const [nodes, tokens] = [new Set<number>(), new Set<string>()];
  for (let clone = 0; clone < 20; clone++) {
    // A table for each, so that no clone is steered by the others' rows.
    const tables = new MemoryTables(Date.now);
    const store = memoryStore(async (statement) => statement(tables));
    restoreSnapshot();
    const ids = await openSnowflake({ store });
    const { node } = decodeId(ids.next());
    nodes.add(node);
    tokens.add((await store.read('default', node, node)).rows[0]!.token.slice(-36));
    await ids.close();
  }
  expect(tokens.size).toBe(20);
  expect(nodes.size).toBeGreaterThan(10);
});
