import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const GENERATED = fileURLToPath(new URL('./generated', import.meta.url));

/** The fenced blocks of one language in a Markdown text. */
export function blocksIn(markdown: string, language: string): string[] {
  return [...markdown.matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, 'gm'))].map(
    ([, code]) => code!,
  );
}

/** The text under the heading that contains `title`, up to the next heading. */
export function sectionOf(page: string, title: string): string {
  const sections = readFileSync(`${ROOT}/docs/${page}`, 'utf8').split(/^(?=#+ )/m);
  const section = sections.find((text) => text.split('\n', 1)[0]!.includes(title));
  if (!section) throw new Error(`docs/${page} has no heading with "${title}".`);
  return section;
}

/** Runs the first TypeScript block of a section, and returns its exports. */
export function importExample(page: string, title: string) {
  const file = `${GENERATED}/run/${page}-${title.replace(/\W/g, '-')}.ts`;
  mkdirSync(`${GENERATED}/run`, { recursive: true });
  writeFileSync(file, blocksIn(sectionOf(page, title), 'ts')[0]!);
  return import(file);
}
