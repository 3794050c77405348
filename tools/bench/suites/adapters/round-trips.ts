import { Socket } from 'node:net';

/**
 * Counts round trips on every connection, the lease's too: each is a write to a socket after the server's last answer.
 * Counting at the socket treats every driver alike.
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
