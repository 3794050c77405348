import { startProcess } from '../../side-process.ts';
import type { Adapter } from './app.ts';
import type { Commands } from './side.ts';

/** `control` is a second `plain`. How far those two differ is the noise of the method. */
export const SIDES = ['plain', 'ours', 'control'] as const;
export type SideName = (typeof SIDES)[number];
export type Side = ReturnType<typeof startSide>;

export function startSide(adapter: Adapter, url: string, name: SideName) {
  return { name, ...startProcess<Commands>(new URL('side.ts', import.meta.url), [adapter, url, name]) };
}
