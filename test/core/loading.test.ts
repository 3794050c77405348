import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';

// A cold start pays for every file.
test.each(['core', 'typeorm', 'drizzle', 'kysely', 'knex'])(
  'Node loads @snowlease/%s from a few files',
  (name) => {
    const script = `
    const session = new (await import('node:inspector')).Session();
    session.connect();
    await import('@snowlease/${name}');
    const urls = [];
    session.on('Debugger.scriptParsed', ({ params }) => urls.push(params.url));
    session.post('Debugger.enable');
    session.disconnect();
    console.log(urls.join('\\n'));`;
    const options = { cwd: import.meta.dirname, encoding: 'utf8' } as const;
    const urls = execFileSync(process.execPath, ['--input-type=module', '-e', script], options).split('\n');
    const ours = urls.filter((url) => /\/packages\/\w+\/dist\//.test(url));
    expect(ours).toContainEqual(expect.stringContaining(`/${name}/`));
    expect(ours.length).toBeLessThan(20);
  },
);
