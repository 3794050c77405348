// An adapter fills and checks the declared ID columns, and changes nothing else.
// To try other statements, set SNOWLEASE_TEST_SEED to any whole number.
import { createRequire } from 'node:module';
import * as knexAdapter from '@snowlease/knex';
import * as typeormAdapter from '@snowlease/typeorm';
import * as typeorm from 'typeorm';
import { describe, expect, test } from 'vitest';
import { releasedFile } from '../../tools/support/release.ts';
import { realServers } from '../support/databases.ts';
import { compare, type Subject } from './compare.ts';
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

describe.each(realServers.filter(({ name }) => name === 'mariadb'))(
  'on $name, the comparison finds the known faults of the first release',
  (server) => {
    // The released adapter may find another copy of TypeORM than this file does.
    const released = (orm: 'knex' | 'typeorm') => createRequire(releasedFile(orm));
    const releasedKnex = () => knexSubject(released('knex')('./index.js'));
    const releasedTypeorm = () =>
      typeormSubject({ typeorm: released('typeorm')('typeorm'), adapter: released('typeorm')('./index.js') });

    test.each([
      ['insert or upsert of an order', releasedTypeorm, /ER_NO_DEFAULT_FOR_FIELD|too long|default value/],
      ['one parameter for an ID column and another', releasedTypeorm, /code: '007'/],
      ['a common table expression', releasedKnex, /id: 1\b/],
    ])('%s', async (kind, subject, withoutAdapter) => {
      const { differences } = await compare(subject() as Subject<unknown>, server, kind);
      expect(differences).toMatchObject([{ kind, plain: expect.stringMatching(withoutAdapter) }]);
    });
  },
);
