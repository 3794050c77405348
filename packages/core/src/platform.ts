// What differs between the runtimes that Snowlease runs on.

/**
 * Whether this is workerd, the runtime of Cloudflare Workers. A request's sockets, timers and promises end with it
 * there, so requests may share only plain data. Its clocks stand still between one I/O and the next.
 */
export function livesByRequest(): boolean {
  return 'WebSocketPair' in globalThis;
}

/** The process of Node, Bun or Deno. A browser has none, and workerd at most an imitation. */
export function nodeProcess(): NodeJS.Process | undefined {
  const { process } = globalThis;
  return !livesByRequest() && typeof process?.getBuiltinModule === 'function' ? process : undefined;
}

export function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
