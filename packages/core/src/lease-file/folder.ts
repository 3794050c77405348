import { SnowleaseError } from '../error.js';
import { invalidOption } from '../validate.js';

/** A folder of empty files. Each change is durable when it returns. When it throws, it may or may not have happened. */
export interface LeaseFolder {
  list(): string[];
  create(name: string): void;
  /** Atomic. False if there is no file of that name. */
  rename(from: string, to: string): boolean;
  remove(name: string): void;
}

export function diskFolder(path: string): LeaseFolder {
  if (typeof path !== 'string' || path.trim() === '') throw invalidOption('leaseFolder', 'a path', path);
  const fs = process.getBuiltinModule('node:fs');
  const paths = process.getBuiltinModule('node:path');
  const folder = paths.resolve(path);
  const at = (name: string) => paths.join(folder, name);

  function explained<Result>(operation: () => Result): Result {
    try {
      return operation();
    } catch (cause) {
      const message = `The lease folder cannot be used (${(cause as Error).message}). It must be writable, and on a local disk.`;
      throw new SnowleaseError('LEASE_FILE_FAILED', message, { cause });
    }
  }

  function sync(): void {
    const descriptor = fs.openSync(folder, 'r');
    try {
      fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
  }

  return {
    list: () =>
      explained(() => {
        fs.mkdirSync(folder, { recursive: true });
        return fs.readdirSync(folder);
      }),
    create: (name) =>
      explained(() => {
        fs.writeFileSync(at(name), '', { flag: 'wx' });
        sync();
      }),
    rename: (from, to) =>
      explained(() => {
        try {
          fs.renameSync(at(from), at(to));
        } catch (error) {
          if ((error as { code?: string }).code === 'ENOENT') return false;
          throw error;
        }
        sync();
        return true;
      }),
    remove: (name) => explained(() => fs.rmSync(at(name), { force: true })),
  };
}
