import { defineLayout, type Layout } from '@snowlease/core';
import { checkLifetime, resolveSettings } from '@snowlease/core/internal';

export const FIELDS = ['time', 'datacenter', 'worker', 'process', 'sequence', 'shard'] as const;
export type FieldName = (typeof FIELDS)[number];
const SEQUENCE_FIRST = ['time', 'sequence', 'datacenter', 'worker', 'process', 'shard'] as const;
const ISO_8601 = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d{1,3})?)?) ?(Z|[+-]\d\d:\d\d))?$/;

export interface Design {
  epoch: string;
  tickMs: number;
  sequenceFirst: boolean;
  bitsOf(name: FieldName): number;
}

/** A layout that can mint today. Throws what `openSnowflake` would throw for any other. */
export function layoutOf(design: Design): Layout {
  const fields = (design.sequenceFirst ? SEQUENCE_FIRST : FIELDS)
    .map((name) => ({ name, bits: design.bitsOf(name) }))
    .filter(({ name, bits }) => bits !== 0 || name === 'time');
  const layout = defineLayout({ epoch: parseEpoch(design.epoch), tickMs: design.tickMs, fields });
  checkLifetime(resolveSettings({ layout }).geometry, Date.now());
  return layout;
}

function parseEpoch(text: string): number {
  const typed = text.trim().toUpperCase();
  // 202601010000 is a date and a time to most people, and a day in 1976 as Unix milliseconds.
  if (/^(?:\d{12}|\d{14,})$/.test(typed)) {
    throw new Error(
      'The epoch is ambiguous: these digits could be a date and a time run together, or Unix time. ' +
        'Write it as 2026-01-01, or as 2026-01-01T08:00+08:00.',
    );
  }
  if (/^\d{9,}$/.test(typed)) return Number(typed);
  const [, day = '', time = '00:00', zone = 'Z'] = ISO_8601.exec(typed) ?? [];
  const epoch = Date.parse(`${day}T${time}${zone}`);
  // Date reads 30 February as a day in March.
  if (epoch >= 0 && new Date(day).toJSON().startsWith(day)) return epoch;
  throw new Error(
    'The epoch must be a date from 1970 on, such as 2026-01-01, a time with its zone, such as ' +
      '2026-01-01T08:00+08:00, or Unix time in milliseconds.',
  );
}

export function formatEpoch(epoch: number): string {
  return new Date(epoch).toISOString().replace('T00:00:00.000Z', '');
}

export function configurationOf({ epoch, tickMs, fields }: Layout): string {
  return [
    "import { defineLayout } from '@snowlease/core';",
    '',
    '// Pass as the `layout` option of openSnowflake or an adapter.',
    'export const layout = defineLayout({',
    `  epoch: Date.parse('${new Date(epoch).toISOString()}'),`,
    `  tickMs: ${tickMs},`,
    '  fields: [',
    ...fields.map(({ name, bits }) => `    { name: '${name}', bits: ${bits} },`),
    '  ],',
    '});',
    '',
  ].join('\n');
}
