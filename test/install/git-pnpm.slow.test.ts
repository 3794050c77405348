import { installsFromGit } from './from-git.ts';
import { WITH_PNPM } from './shell.ts';

// Prisma's install scripts would download an engine.
installsFromGit('pnpm', WITH_PNPM, ['pnpm', 'add', '--allow-build=!prisma,!@prisma/engines']);
