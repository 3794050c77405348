import { Socket } from 'node:net';

/**
 * How often the process sends to a server that has answered, on any connection, the lease's too. This counts
 * statements in the same way under every driver.
 */
export async function roundTripsOf(work: () => Promise<unknown>): Promise<number> {
  const { _write, _writev } = Socket.prototype as Record<'_write' | '_writev', unknown>;
  const readAtLastWrite = new Map<Socket, number>();
  let count = 0;
  const counting = (write) =>
    function (this: Socket, ...args: unknown[]) {
      if (readAtLastWrite.get(this) !== this.bytesRead) count++;
      readAtLastWrite.set(this, this.bytesRead);
      write.apply(this, args);
    };
  Object.assign(Socket.prototype, { _write: counting(_write), _writev: counting(_writev) });
  try {
    await work();
    return count;
  } finally {
    Object.assign(Socket.prototype, { _write, _writev });
  }
}
