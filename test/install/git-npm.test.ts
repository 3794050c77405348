import { installsFromGit } from './from-git.ts';

// Prisma's install scripts would download an engine.
installsFromGit('npm', [], ['npm', 'install', '--ignore-scripts']);
