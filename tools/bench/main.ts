// npm run bench -- [suite ...] [--write] [--quick] [--orm NAME ...]
import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { format } from 'oxfmt';
import type { Section, Suite } from './section.ts';
import { ORMS, type Orm } from './suites/adapters/app.ts';

const SUITES = [
  'keys',
  'minting',
  'release',
  'memory',
  'cold-start',
  'adapters',
  'scaling',
  'profile',
  'storage',
  'database-minting',
  'public-ids',
];
const PAGE = new URL('../../docs/performance.md', import.meta.url);

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    write: { type: 'boolean' },
    quick: { type: 'boolean', default: false },
    orm: { type: 'string', multiple: true },
  },
});
const unknown = positionals.find((name) => !SUITES.includes(name));
if (unknown) throw new Error(`There is no suite "${unknown}". The suites are ${SUITES.join(', ')}.`);
if (values.write && values.quick)
  throw new Error('The figures of --quick mean nothing, so they cannot be written.');

const orms = (values.orm ?? Object.keys(ORMS)) as Orm[];
if (!orms.every((orm) => orm in ORMS)) throw new Error(`--orm takes ${Object.keys(ORMS).join(', ')}.`);
if (values.write && values.orm) throw new Error('The page gives every ORM, so --orm cannot be written.');

const tableOf = ([header, ...rows]: string[][]) =>
  [header!, header!.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

/** The verdicts are for whoever tunes the code, so they are printed and not written to the page. */
function withVerdicts({ table, targets }: Section): string {
  const verdicts = targets?.map(({ work, target, measured, met }) => [
    work,
    target,
    measured,
    met ? 'met' : '**missed**',
  ]);
  const verdictTable = verdicts && tableOf([['Work', 'Target', 'Measured', 'Result'], ...verdicts]);
  return [tableOf(table), verdictTable].filter(Boolean).join('\n\n');
}

const aligned = async (markdown: string) => (await format('page.md', markdown)).code;

/** Replaces the text between the two HTML comments in the page that name `id`. Some figures stand in its sentences. */
async function writeToPage(id: string, markdown: string) {
  const place = new RegExp(`(?<=<!-- ${id} -->)[^]*(?=<!-- /${id} -->)`);
  const page = readFileSync(PAGE, 'utf8');
  if (!place.test(page))
    return console.log(`docs/performance.md has no table for "${id}". Check its text by hand.`);
  writeFileSync(PAGE, await aligned(page.replace(place, () => `\n\n${markdown}\n\n`)));
}

const machine = `Measured on ${availableParallelism()} cores of ${cpus()[0]?.model}, with Node ${process.versions.node}.`;
console.log(machine);
if (values.write) await writeToPage('machine', machine);

for (const name of positionals.length > 0 ? positionals : SUITES) {
  const { run }: { run: Suite } = await import(`./suites/${name}.ts`);
  for (const section of await run({ quick: values.quick, orms })) {
    console.log(`\n## ${section.id}\n\n${await aligned(withVerdicts(section))}`);
    if (values.write) await writeToPage(section.id, tableOf(section.table));
  }
}
