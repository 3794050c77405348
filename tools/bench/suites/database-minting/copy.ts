import { installSql } from '@snowlease/core';
import { runSql, scratchDatabase } from '@snowlease/test-servers';
import { runScript } from '../../../support/clients.ts';
import { interleave, ratioOf, summarize, timed } from '../../measure.ts';
import { spread, type Section } from '../../section.ts';

const KEYS = {
  '`bigserial`': 'bigserial',
  '`snowlease.next_id()`': 'bigint DEFAULT snowlease.next_id()',
  '`gen_random_uuid()`': 'uuid DEFAULT gen_random_uuid()',
};

export async function compareCopies(serverUrl: string, quick: boolean): Promise<Section> {
  const { url } = await scratchDatabase(serverUrl, 'bench');
  await runSql(url, ...installSql('postgres'));
  const script = `COPY events (label) FROM STDIN;\n${'a label of some length\n'.repeat(quick ? 1000 : 1_000_000)}\\.\n`;
  const load = (key: string) => async () => {
    await runSql(
      url,
      'DROP TABLE IF EXISTS events',
      `CREATE TABLE events (id ${key} PRIMARY KEY, label text)`,
      'CHECKPOINT',
    );
    return (await timed(() => runScript(url, script))).wallMs / 1000;
  };
  const contenders = Object.entries(KEYS).map(([name, key]) => [name, load(key)] as const);
  const seconds = await interleave(Object.fromEntries(contenders), { rounds: quick ? 1 : 5, warmUp: 0 });
  const [serial] = Object.values(seconds);
  return {
    id: 'database-copy',
    table: [
      ["The key's default", 'Seconds', 'Against `bigserial`'],
      ...Object.entries(seconds).map(([name, samples]) => [
        name,
        spread(summarize(samples), 2),
        spread(ratioOf(samples, serial!), 2),
      ]),
    ],
  };
}
