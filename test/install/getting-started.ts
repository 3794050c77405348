import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeId } from '@snowlease/core';
import { expect, test } from 'vitest';
import { blocksIn, sectionOf } from '../docs/blocks.ts';
import { databaseForTest } from '../support/databases.ts';
import { postgres } from './cases.ts';
import { documentedCommands, run } from './shell.ts';

const section = (title: string) => sectionOf('getting-started.md', title);

/** Follows docs/getting-started.md block by block. `clone` has been packed already. */
export function gettingStarted(clone: string) {
  test('its first step is the command that packed this clone', () => {
    expect(blocksIn(section('Before you start'), 'sh')[0]).toContain(
      documentedCommands('From tarballs')[0]!.at(-1),
    );
  });

  // test/prisma-8 follows that section.
  followsSections(clone, ['TypeORM', 'Prisma 7', 'Drizzle', 'Kysely', 'Knex']);
}

export function followsSections(clone: string, orms: string[]) {
  test.each(orms)(
    'with %s, it leads from an empty folder to a stored row',
    { timeout: 400_000 },
    async (orm) => {
      const database = await databaseForTest(postgres);
      const folder = join(clone, '..', `start-${orm.toLowerCase().replace(' ', '-')}`);
      mkdirSync(folder);
      const env = {
        SNOWLEASE: clone,
        DATABASE_URL: database.url,
        // These keep Prisma from downloading an engine that the page does not use.
        npm_config_ignore_scripts: 'true',
        PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
        CHECKPOINT_DISABLE: '1',
      };
      let output = '';
      const steps = ['Make a project', orm, 'Run it'].map(section).join('');
      for (const [, language, block] of steps.matchAll(/^```(\w+)\n([^]*?)^```/gm)) {
        if (language === 'sh') output = await run(folder, ['bash', '-ec', block!], env);
        else writeFileSync(join(folder, /^\/\/ (\S+)\n/m.exec(block!)![1]!), block!);
      }

      const [row, ...workers] = output.split('\n');
      expect(await database.sql('SELECT id, email FROM customers')).toEqual([JSON.parse(row!)]);
      expect(workers.join('\n')).toMatch(
        new RegExp(`default +${decodeId(JSON.parse(row!).id).node} .*released`),
      );
    },
  );
}
