// An adapter fills and checks the declared ID columns, and changes nothing else.
// To try other statements, set SNOWLEASE_TEST_SEED to any whole number.
import * as knexAdapter from '@snowlease/knex';
import * as typeormAdapter from '@snowlease/typeorm';
import * as typeorm from 'typeorm';
import { describe, expect, test } from 'vitest';
import { realServers } from '../support/databases.ts';
import { compare } from './compare.ts';
import { drizzleSubject } from './drizzle.ts';
import { kyselySubject } from './kysely.ts';
import { knexSubject } from './knex.ts';
import { prismaSubject } from './prisma.ts';
import { typeormSubject } from './typeorm.ts';

const SUBJECTS = {
  knex: knexSubject(knexAdapter),
  typeorm: typeormSubject({ typeorm, adapter: typeormAdapter }),
  prisma: prismaSubject,
  drizzle: drizzleSubject,
  kysely: kyselySubject,
};

describe.each(realServers)('on $name', (server) => {
  test.each(Object.keys(SUBJECTS))('%s behaves the same with and without the adapter', async (orm) => {
    const { differences, neverSucceeded, refused } = await compare(SUBJECTS[orm], server);
    expect(differences).toEqual([]);
    expect(neverSucceeded).toEqual([]);
    expect(refused).toBeGreaterThan(20);
  });
});
