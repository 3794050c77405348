import { expect, test } from 'vitest';
import { audit } from '../../tools/examples/audit.ts';

const row = (id, mark, shard = 'a', home = shard) => ({ id, mark, shard, home });
const acknowledged = [
  { id: '1', mark: 'one' },
  { id: '2', mark: 'two' },
];
const sound = [row('1', 'one'), row('2', 'two', 'b')];
const none = { missing: 0, misplaced: 0, repeated: 0, unexplained: 0 };

test('a dependent row, and a stored write whose answer was cut off, are no faults', () => {
  expect(audit(acknowledged, ['cut'], [...sound, row('3', 'cut'), row('4', undefined)])).toEqual({
    perShard: { a: 2, b: 1 },
    storedIds: 4,
    storedUnanswered: 1,
    faults: none,
  });
});

test.each([
  ['a lost row', 'missing', [sound[0]!]],
  ["a row with another write's contents", 'missing', [sound[0]!, row('2', 'one')]],
  ['a row on the wrong shard', 'misplaced', [sound[0]!, row('2', 'two', 'a', 'b')]],
  ['an ID on two shards', 'repeated', [...sound, row('1', undefined, 'b')]],
  ['a write stored twice', 'unexplained', [...sound, row('3', 'one')]],
])('%s counts as %s', (_, fault, stored) => {
  expect(audit(acknowledged, [], stored).faults).toEqual({ ...none, [fault]: 1 });
});
