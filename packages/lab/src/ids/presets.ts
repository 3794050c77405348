import { defaultLayout, layouts, type Layout } from '@snowlease/core';

export const PRESETS = new Map<string, Layout>([
  ['Default', defaultLayout],
  ['Twitter', layouts.twitter],
  ['Discord', layouts.discord],
  ['Sonyflake', layouts.sonyflake],
  ['Instagram', layouts.instagram],
  ['Sharded', layouts.sharded],
  ['Safe integer', layouts.safeInteger],
  ['uid-generator, from 2026', layouts.uidGenerator(defaultLayout.epoch)],
]);
