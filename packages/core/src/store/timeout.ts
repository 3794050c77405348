export class Timeout extends Error {}

/** Rejects with a `Timeout` if the work takes too long. The timer also keeps the process alive meanwhile. */
export function within<Result>(timeoutMs: number, work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    // After a freeze or a busy loop the reply may be waiting unread, so I/O gets one turn first.
    const afterIo = globalThis.setImmediate ?? setTimeout;
    const expire = () => afterIo(() => reject(new Timeout(`no reply within ${timeoutMs} ms`)));
    const timer = setTimeout(expire, timeoutMs);
    work.finally(() => clearTimeout(timer)).then(resolve, reject);
  });
}
