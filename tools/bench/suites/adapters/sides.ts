import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { Orm } from './app.ts';
import type { Commands } from './side.ts';

/** `control` is a second `plain`. How far those two differ is the noise of the method. */
export const SIDES = ['plain', 'ours', 'control'] as const;
export type SideName = (typeof SIDES)[number];
export type Side = ReturnType<typeof startSide>;

export function startSide(orm: Orm, url: string, name: SideName) {
  const child = fork(new URL('side.ts', import.meta.url), [orm, url, name], { serialization: 'advanced' });
  const exited = once(child, 'exit');
  const answer = () =>
    new Promise((resolve, reject) => {
      const fail = () => reject(new Error(`The process for ${orm} (${name}) ended early.`));
      child.once('exit', fail).once('message', (message) => {
        child.off('exit', fail);
        resolve(message);
      });
    });
  return {
    name,
    ready: answer(),
    ask<Name extends keyof Commands>(command: Name, ...args: Parameters<Commands[Name]>) {
      child.send([command, ...args]);
      return answer() as ReturnType<Commands[Name]>;
    },
    async stop() {
      if (child.connected) child.disconnect();
      await exited;
    },
  };
}
