import type { IdDefinition } from '@snowlease/core';
import type { ServerKind } from '@snowlease/test-servers';

export type Environment = Record<string, string>;

/** A row as read straight from a shard. */
export interface StoredRow {
  id: string;
  /** The shard that it was read from. */
  shard: string;
  /** The shard that it belongs on. */
  home: string;
  /** The unique text of the write that made it. Absent from a dependent row, such as an order's item. */
  mark?: string;
}

/** What the launcher, the tests and the load run need to know of an application. */
export interface Example {
  /** Its folder in examples/. */
  name: string;
  /** The kinds of server that it can run on, in order of preference. */
  kinds: ServerKind[];
  /** How many databases it needs. The `urls` below are theirs. */
  databases: number;
  /** Whether PGlite can serve one instance. */
  embedded?: boolean;
  /** A script that stores sample rows. */
  seed?: string;
  environment(urls: string[]): Promise<Environment>;
  /** The route that takes a POST, and a GET with an ID appended. */
  path: string;
  /** The form of that ID. Without this, it is the digits. */
  publicId?: Pick<IdDefinition, 'encode' | 'decode'>;
  /** The body of the nth write, which holds that write's unique text, `mark`. */
  body(mark: string, n: number): object;
  storedRows(urls: string[]): Promise<StoredRow[]>;
}

/** The digits that are stored for an ID in a response. */
export const storedId = ({ publicId }: Example, id: string): string => publicId?.decode(id) ?? id;
