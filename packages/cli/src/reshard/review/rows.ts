// Checks that read the rows.
import { LAST_OLD_KEY } from '@snowlease/core/internal';
import type { Part } from '../../cluster/cluster.js';
import { countKeyless, pagesOf, rowLabel, rowsIn } from '../../cluster/rows.js';
import { goesTo, partedFrom, sourcesOf, targetsOf, type Move } from '../move.js';
import { differenceIn, otherOldParts } from '../references.js';
import { Tally } from '../tally.js';
import { remark, stop, type Finding } from './finding.js';

export interface Survey {
  readonly findings: Finding[];
  /** By table of the design. */
  readonly counts: { rows: number; moving: number }[];
  /** As in the stored plan. */
  readonly seeded: [number, number][];
}

export async function surveyRows(move: Move): Promise<Survey> {
  const survey: Survey = { findings: [], counts: [], seeded: [] };
  const sources = sourcesOf(move);
  for (const [first] of move.parts) {
    const { number, table } = first!;
    const used: Part[] = [];
    for (const target of targetsOf(move, first!)) {
      if (!move.record.includes(target.site) && (await hasRows(target))) used.push(target);
    }
    if (table.placement) {
      for (const { shard } of used) {
        survey.findings.push(
          stop(
            'table',
            `${table.label} on the new shard ${shard} has rows. A new shard must start empty, even a clone.`,
          ),
        );
      }
    } else {
      const difference = await differenceIn(move, first!, [...otherOldParts(move, first!), ...used]);
      if (difference !== undefined) survey.findings.push(stop('reference', difference));
      survey.seeded.push(...used.map(({ shard }): [number, number] => [number, shard]));
    }
    await surveyTable(
      move,
      sources.filter((source) => source.number === number),
      survey,
    );
  }
  return survey;
}

export async function hasRows({ site, from }: Part): Promise<boolean> {
  return (await site.read(() => site.database.run(`SELECT 1 FROM ${from} LIMIT 1`))).length > 0;
}

async function surveyTable(
  move: Move,
  sources: readonly Part[],
  { findings, counts }: Survey,
): Promise<void> {
  const { label, id } = sources[0]!.table;
  const targets = targetsOf(move, sources[0]!);
  const [parted, misleading] = [new Tally(), new Tally()];
  const count = { rows: 0, moving: 0 };
  for (const source of sources) {
    count.rows += await countKeyless(source);
    move.progress.start(`Checking ${label} of shard ${source.shard}`);
    for await (const page of pagesOf(move, source, ['homes', 'ties'])) {
      for (const entry of page) {
        const other = partedFrom(move, entry);
        if (other !== undefined) parted.add(`${rowLabel(source, entry.key)} from ${other}`);
        const own = id === undefined || entry.home === undefined ? 0n : BigInt(entry.key[0]!);
        if (own > LAST_OLD_KEY && move.homeOf(own) !== entry.home) misleading.add(String(own));
        if (targets.some((target) => goesTo(target, entry))) count.moving += entry.rows;
      }
      count.rows += rowsIn(page);
      move.progress.add(rowsIn(page));
    }
  }
  counts.push(count);
  if (parted.count > 0) {
    findings.push(
      stop(
        'foreign-key',
        `The move would part ${parted.examples}. Give both ends one owner, choose another with --by, or leave the parent out of --table to have it copied whole.`,
      ),
    );
  }
  if (misleading.count > 0) {
    findings.push(
      remark(
        'id',
        `Some IDs of ${label} lead to another shard than their owners do, so those rows can be found only through their owners: ${misleading.examples}.`,
      ),
    );
  }
}
