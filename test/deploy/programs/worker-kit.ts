// What the test's Workers share: a clock that moves only at I/O, as in a deployed Worker, and ways to end a request.
import type { Shop } from '../shops.ts';

const systemNow = Date.now;
const { setTimeout: systemTimeout } = globalThis;
let now = 0;
/** Called as each lease statement is sent. */
let onLeaseStatement: (() => void) | undefined;

const afterIo = () => void (now = systemNow());
Date.now = performance.now = () => now;
globalThis.setTimeout = ((task, ms) => systemTimeout(() => (afterIo(), task()), ms)) as typeof setTimeout;

export const stepClock = (ms: number) => void (now += ms);

/** Call for each statement that a driver sends. */
export function noteStatement<Reply>(text: string, reply: Promise<Reply>): Promise<Reply> {
  if (text.includes('snowlease_')) onLeaseStatement?.();
  return reply.finally(afterIo);
}

type Routes = Record<string, (env) => Promise<unknown>>;

/**
 * `/NAME` inserts through that shop. With `?abandon=N` the response is sent while the Nth lease statement is on its
 * way, and says whether there was one.
 */
export function workerWith(shops: Record<string, (env) => Shop | Promise<Shop>>, routes: Routes = {}) {
  async function answer({ pathname, searchParams }: URL, env) {
    const name = pathname.slice(1);
    if (routes[name]) return routes[name](env);
    const inserting = (await shops[name]!(env)).insert(crypto.randomUUID());
    let left = Number(searchParams.get('abandon'));
    if (!left) return inserting;
    const abandoned = new Promise(
      (resolve) => (onLeaseStatement = () => --left === 0 && resolve('abandoned')),
    );
    return Promise.race([abandoned, inserting]).finally(() => (onLeaseStatement = undefined));
  }
  return {
    async fetch(request: Request, env) {
      afterIo();
      return Response.json(
        await answer(new URL(request.url), env).catch((error) => ({ error: `${error.stack}` })),
      );
    },
  };
}
