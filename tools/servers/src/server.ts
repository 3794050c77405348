export type ServerKind = 'postgres' | 'mysql' | 'mariadb';

export interface Server {
  /** Reaches the server as a user who may create databases and users. */
  readonly url: string;
  readonly origin: 'testcontainers' | 'environment' | 'binary' | 'embedded';
  stop(): Promise<void>;
}

/** The servers have a password so that a test notices when a lease connection loses it. */
export const PASSWORD = 'throwaway-secret';

export function adminUrl(kind: ServerKind, host: string, port: number): string {
  return kind === 'postgres'
    ? `postgres://postgres:${PASSWORD}@${host}:${port}/postgres`
    : `mysql://root:${PASSWORD}@${host}:${port}/mysql`;
}

/** Room for a fleet of holders, each with a connection of its own. */
export const MAX_CONNECTIONS = 1200;
