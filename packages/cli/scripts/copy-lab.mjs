// The Lab's package is private, so its built site ships inside this one.
import { cpSync, rmSync } from 'node:fs';

const target = new URL('../dist/site', import.meta.url);
rmSync(target, { recursive: true, force: true });
cpSync(new URL('../node_modules/@snowlease/lab/dist/site', import.meta.url), target, { recursive: true });
