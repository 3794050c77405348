import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import type { SnowflakeCounters, SnowflakeEvent, SnowflakeOptions } from '@snowlease/core';
import type { startProxy } from '../support/proxy.ts';
import { fakeClock, removeSharedMemory } from './faketime.ts';

export type Proxy = Awaited<ReturnType<typeof startProxy>>;
export type Message = SnowflakeEvent | { type: 'status'; now: number; counters: SnowflakeCounters };

export interface HolderSettings {
  faketime: string;
  options: Omit<SnowflakeOptions, 'store'>;
  statementTimeoutMs: number;
  /** IDs per call of `take`. A call follows the last after a millisecond's rest. */
  batch: number;
}

/** One process, with a clock of its own and a proxy of its own to each server. */
export class Holder {
  readonly journalPath: string;
  readonly proxies: Proxy[];
  readonly setClockOffset: (ms: number) => void;
  /** Its exit code, or the signal that ended it. */
  readonly ended: Promise<number | string>;
  readonly messages: Message[] = [];
  /** As of its last report. */
  counters: SnowflakeCounters | undefined;
  node: number | undefined;
  stderr = '';
  readonly #child: ChildProcess;

  constructor(path: string, proxies: Proxy[], { faketime, ...settings }: HolderSettings) {
    const clock = fakeClock(faketime, `${path}.clock`);
    this.journalPath = `${path}.journal`;
    this.proxies = proxies;
    this.setClockOffset = clock.setOffset;

    const input = { ...settings, urls: proxies.map(({ url }) => url), journalPath: this.journalPath };
    this.#child = fork(new URL('holder-process.js', import.meta.url), [JSON.stringify(input)], {
      env: { ...process.env, ...clock.environment },
      execArgv: [],
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    this.#child.stderr!.on('data', (chunk) => (this.stderr += chunk));
    this.#child.on('message', (message: Message) => {
      this.messages.push(message);
      if (message.type === 'status') this.counters = message.counters;
      if (message.type === 'acquired') this.node = message.node;
      if (message.type === 'lost') this.node = undefined;
    });
    this.ended = once(this.#child, 'close').then(([code, signal]) => {
      for (const proxy of proxies) proxy.close();
      removeSharedMemory(this.#child.pid!);
      this.node = undefined;
      return code ?? signal;
    });
  }

  /** Returns a function that says whether a message since this call has passed a test. */
  listen() {
    const start = this.messages.length;
    return (test: (message: Message) => boolean) => this.messages.slice(start).some(test);
  }

  signal(signal: 'SIGSTOP' | 'SIGCONT'): void {
    this.#child.kill(signal);
  }

  kill(): void {
    if (this.#child.kill('SIGKILL')) removeSharedMemory(this.#child.pid!);
  }

  /** Has it mint one more batch, waiting for a node if need be, and then close its source and exit. */
  finish(): void {
    this.#child.send('finish', () => {});
  }
}
