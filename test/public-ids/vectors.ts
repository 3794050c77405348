import { sectionOf } from '../docs/blocks.ts';

const section = sectionOf('public-ids.md', 'Test vectors');

/** The manual's key and vectors, so that what it tells other languages is what is tested. */
export const KEY = /`(\S{43}=)`/.exec(section)![1]!;
export const CHECK_OF_ORD = /`([\da-f]{16})`/.exec(section)![1]!;
export const VECTORS = [...section.matchAll(/^\| `(\d+)` +\| `((\w+)_\w+)` +\| `(\w+)` +\|$/gm)].map(
  ([, id, plain, prefix, sealed]) => ({ id: id!, prefix: prefix!, plain: plain!, sealed: sealed! }),
);
if (VECTORS.length < 5) throw new Error('docs/public-ids.md has lost some of its test vectors.');
