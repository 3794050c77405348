// A side of a comparison has a process to itself, so that the sides share no compiled code and no heap.
import { fork } from 'node:child_process';
import { once } from 'node:events';

type Commands = Record<string, (argument: never) => Promise<unknown>>;

/** Starts `program`, which must call `serve`. */
export function startProcess<Own extends Commands>(program: URL, args: string[]) {
  const child = fork(program, args, { serialization: 'advanced' });
  const exited = once(child, 'exit');
  const answer = () =>
    new Promise((resolve, reject) => {
      const fail = () => reject(new Error(`The process for ${args[0]} (${args.at(-1)}) ended early.`));
      child.once('exit', fail).once('message', (message) => {
        child.off('exit', fail);
        resolve(message);
      });
    });
  return {
    ready: answer(),
    ask<Name extends keyof Own>(command: Name, ...argument: Parameters<Own[Name]>) {
      child.send([command, ...argument]);
      return answer() as ReturnType<Own[Name]>;
    },
    async stop() {
      if (child.connected) child.disconnect();
      await exited;
    },
  };
}

/** Answers the parent's commands, one at a time, until it disconnects. */
export function serve(commands: Commands, close: () => Promise<unknown>): void {
  process.on('message', ([name, argument]: [string, never]) => {
    void commands[name]!(argument).then((result) => process.send!(result));
  });
  process.on('disconnect', () => void close());
  process.send!('ready');
}
