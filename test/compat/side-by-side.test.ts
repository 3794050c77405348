import { decodeId, layouts } from '@snowlease/core';
import { expect, test } from 'vitest';
import { startChild } from '../support/children.ts';
import { databaseForTest, realServers } from '../support/databases.ts';
import { current, releases, type Version } from './versions.ts';

const HOLDER = new URL('./children/holder.js', import.meta.url);
// Its ticks are long and its sequence is short, so two holders of one node would soon mint the same ID.
const layout = layouts.safeInteger;
const OPTIONS = {
  layout,
  excludedNodes: [[2, 63]],
  reservationMs: 1500,
  renewEveryMs: 40,
};

test.each(realServers.flatMap((server) => releases.map((released) => ({ server, released }))))(
  'on $server.name, processes of $released.name and new ones pass two nodes between them, some are killed, and no ID repeats',
  async ({ server, released }) => {
    const { url } = await databaseForTest(server);
    // With clocks that differ, a successor stays above its predecessor only by what it reads in the row.
    const start = (version: Version, clockOffset: number) => ({
      version,
      ...startChild(HOLDER, { corePath: version.corePath, url, options: OPTIONS, clockOffset }),
    });
    const holders = [start(released, 200), start(current, -200), start(released, -200), start(current, 200)];

    /** Every batch that was printed whole, by node and then by time. */
    const batches = () =>
      holders
        .flatMap(({ version, output }) =>
          output.stdout
            .split('\n')
            .slice(0, -1)
            .map((line) => ({ version, ids: line.split(' '), ...decodeId(line.split(' ', 1)[0]!, layout) })),
        )
        .sort((a, b) => a.node - b.node || Number(a.id) - Number(b.id));
    const handOvers = (from: Version, to: Version) =>
      batches().filter((batch, index, all) => {
        const next = all[index + 1];
        return batch.version === from && next?.version === to && next.node === batch.node;
      }).length;
    const eachWay = () => Math.min(handOvers(released, current), handOvers(current, released));
    const untilMoreHandOvers = async () => {
      const before = eachWay();
      await expect.poll(eachWay, { interval: 200, timeout: 50_000 }).toBeGreaterThan(before + 1);
    };

    await untilMoreHandOvers();
    for (const victim of holders.slice(0, 2)) {
      // It has just minted, so its node is left to expire.
      victim.child.stdout!.once('data', () => victim.child.kill('SIGKILL'));
      expect(await victim.ended).toMatchObject({ signal: 'SIGKILL', stderr: '' });
      holders.push(start(victim.version, 0));
    }
    await untilMoreHandOvers();
    const survivors = holders.slice(2);
    for (const { child } of survivors) child.send('stop');
    for (const { ended } of survivors) expect(await ended).toMatchObject({ code: 0, stderr: '' });

    const all = batches();
    const ids = all.flatMap((batch) => batch.ids);
    expect(ids.length - new Set(ids).size).toBe(0);
    expect(new Set(all.map(({ node }) => node))).toEqual(new Set([0, 1]));
  },
);
