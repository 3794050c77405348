import type { GeneratorEnvironment } from '../generate/generator.js';

/** Everything that is not deterministic, passed in so that a simulation can run the real code. */
export interface Runtime extends GeneratorEnvironment {
  /** Host and pid, for operators. */
  readonly holder: string;
  /** A value that no one has written before. */
  token(): string;
  /** Like `random`, but different in each clone of the process. It is slower, so it serves only to choose a node. */
  freshRandom?(): number;
  /** Keeps the process alive while it lasts. Like any timer, it may end a little early. */
  sleep(ms: number): Promise<void>;
  /** Does not keep the process alive. Returns a function that cancels it. */
  schedule(ms: number, task: () => void): () => void;
  warn(message: string, code: string): void;
}
