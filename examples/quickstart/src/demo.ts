export const TABLE = 'snowlease_quickstart';

/** A namespace of its own, so that a trial on a real database does not pin the layout of the default one. */
export const NAMESPACE = 'quickstart';

export interface Database {
  readonly url: string;
  readonly dialect: 'postgres' | 'mysql';
}

/** What one ORM wrote and then read back. It stays open until the leases have been shown. */
export interface Demo {
  readonly rows: { id: string | bigint; text: string }[];
  close(): Promise<void>;
}
