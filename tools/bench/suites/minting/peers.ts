import { Snowflake as Sapphire } from '@sapphire/snowflake';
import { defaultLayout } from '@snowlease/core';
import FlakeId from 'flake-idgen';
import { Snowflake as NodejsSnowflake } from 'nodejs-snowflake';
import { Snowyflake } from 'snowyflake';
import { v7 } from 'uuid';

const { epoch } = defaultLayout;

/** `bigint` and `string` are expressions that make one ID, in which `source` is the generator. */
export interface Minter {
  source: unknown;
  bigint?: string;
  string: string;
}

const viaBigint = (source: unknown, bigint: string): Minter => ({
  source,
  bigint,
  string: `${bigint}.toString()`,
});

export const PEERS: Record<string, Minter> = {
  snowyflake: viaBigint(new Snowyflake({ workerId: 1n, epoch: BigInt(epoch) }), 'source.nextId()'),
  '@sapphire/snowflake': viaBigint(new Sapphire(epoch), 'source.generate()'),
  'flake-idgen': viaBigint(new FlakeId({ id: 1, epoch }), 'source.next().readBigUInt64BE()'),
  'nodejs-snowflake': viaBigint(
    new NodejsSnowflake({ custom_epoch: epoch, instance_id: 1 }),
    'source.getUniqueID()',
  ),
  'uuid v7': { source: v7, string: 'source()' },
};

/** Compiles a loop of its own for each contender. A shared one would be optimized for none of them. */
export function compileLoop(
  source: unknown,
  body: string,
): (out: unknown[] | BigInt64Array, from: number, to: number) => void {
  // oxlint-disable-next-line typescript/no-implied-eval
  return new Function('source', `return (out, from, to) => { for (let i = from; i < to; i++) { ${body} } }`)(
    source,
  );
}
