// The scenarios run the commands that docs/operations.md gives, so the page cannot drift from what works.
import { readFileSync } from 'node:fs';
import type { ServerKind } from '@snowlease/test-servers';

const PAGE = new URL('../../../docs/operations.md', import.meta.url);
const SERVER_NAMES = { postgres: 'PostgreSQL', mysql: 'MySQL', mariadb: 'MariaDB' };

/** The first match's first group, in the text between a heading and the next. */
function find(heading: string, pattern: RegExp): string {
  const sections = readFileSync(PAGE, 'utf8').split(/^#+ /m);
  const found = sections.find((section) => section.startsWith(`${heading}\n`))?.match(pattern)?.[1];
  if (found === undefined)
    throw new Error(`docs/operations.md has no ${String(pattern)} under "${heading}".`);
  return found;
}

/** The statements of the block whose opening comment names the server. */
export function statementsUnder(heading: string, kind: ServerKind): string[] {
  const block = find(heading, new RegExp(`\`\`\`sql\\s+--.*${SERVER_NAMES[kind]}.*\\n([^\`]+)`));
  return block.split(';').filter((statement) => statement.trim() !== '');
}
