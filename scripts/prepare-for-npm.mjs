// From a git URL npm installs only the repository's root. So the root carries the built packages, in bundled/, and its
// package.json links them into the user's node_modules under their own names.
import { execSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

const manifestOf = (folder) => JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));

// npm sets this variable only in its temporary clone of a git dependency. In a checkout there is nothing to do.
if (process.env._PACOTE_NO_PREPARE_ && !existsSync('bundled/core/dist')) {
  // pnpm runs this script too, which must then do nothing.
  delete process.env._PACOTE_NO_PREPARE_;
  // pnpm makes a node_modules of its own.
  rmSync('node_modules', { recursive: true, force: true });
  const filter = '--filter "./packages/*"';
  execSync(`npm run -s pnpm -- ${filter} --filter . install --frozen-lockfile`, { stdio: 'inherit' });
  execSync(`npm run -s pnpm -- --config.verify-deps-before-run=false ${filter} run build`, {
    stdio: 'inherit',
  });

  for (const target of Object.values(manifestOf('.').dependencies).filter((range) =>
    range.startsWith('file:'),
  )) {
    const [to, from] = [target.slice('file:'.length), target.replace('file:bundled', 'packages')];
    for (const name of ['dist', 'README.md', 'LICENSE'])
      cpSync(`${from}/${name}`, `${to}/${name}`, { recursive: true });
    // The root declares the dependencies and the commands. npm would install every ORM for a linked package's peers.
    const { name, version, type, sideEffects, main, types, typesVersions, exports } = manifestOf(from);
    writeFileSync(
      `${to}/package.json`,
      JSON.stringify({ name, version, type, sideEffects, main, types, typesVersions, exports }, null, 2),
    );
  }
}
