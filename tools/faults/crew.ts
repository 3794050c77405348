import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startProxy } from '../support/proxy.ts';
import { Holder, type HolderSettings, type Message } from './holder.ts';

/** The holders of one run, and the folder of their journals. None outlives this process's `exit` event. */
export class Crew {
  /** Every holder that was started, including those that have ended. */
  readonly everyone: Holder[] = [];
  readonly living = new Set<Holder>();
  readonly #folder = mkdtempSync(join(tmpdir(), 'snowlease-faults-'));
  readonly #urls: string[];
  readonly #settings: HolderSettings;
  readonly #deadline: number;
  #hired = 0;
  #failure: Error | undefined;

  constructor(urls: string[], settings: HolderSettings, limitMs: number) {
    this.#urls = urls;
    this.#settings = settings;
    this.#deadline = performance.now() + limitMs;
    process.on('exit', this.#discard);
  }

  get journals(): string[] {
    return this.everyone.map(({ journalPath }) => journalPath).filter((path) => existsSync(path));
  }

  get overdue(): boolean {
    return performance.now() > this.#deadline;
  }

  /** The sum of a counter over every holder's last report. */
  total(counter: keyof NonNullable<Holder['counters']>): number {
    return this.everyone.reduce((sum, { counters }) => sum + (counters?.[counter] ?? 0), 0);
  }

  /** As `Holder.listen`, for every holder but one, those yet to be hired too. */
  listen(except?: Holder) {
    const starts = this.everyone.map(({ messages }) => messages.length);
    return (test: (message: Message) => boolean) =>
      this.everyone.some(
        (holder, index) => holder !== except && holder.messages.slice(starts[index]).some(test),
      );
  }

  async hire(): Promise<Holder> {
    const number = this.#hired++;
    // Rotate the URLs, so that the holders' first connections are spread over a cluster's members.
    const urls = this.#urls.map((_, index) => this.#urls[(number + index) % this.#urls.length]!);
    const proxies = await Promise.all(urls.map(startProxy));
    const holder = new Holder(join(this.#folder, `holder-${number}`), proxies, this.#settings);
    this.everyone.push(holder);
    this.living.add(holder);
    void holder.ended.then((outcome) => {
      if (!this.living.delete(holder) && (outcome === 0 || outcome === 'SIGKILL')) return;
      this.#failure ??= new Error(`Holder ${number} ended by itself, with ${outcome}:\n${holder.stderr}`);
    });
    return holder;
  }

  /** Resolves to the holder's exit code or signal, or to undefined if it was too slow and had to be killed. */
  async dismiss(holder: Holder, how: 'kill' | 'finish', limitMs = 30_000) {
    this.living.delete(holder);
    if (how === 'kill') holder.kill();
    else holder.finish();
    const outcome = await Promise.race([holder.ended, sleep(limitMs, undefined, { ref: false })]);
    holder.kill();
    await holder.ended;
    return outcome;
  }

  /** Whether the condition came true in time. Throws once a holder has ended by itself. */
  async until(condition: () => unknown, limitMs = 10_000): Promise<boolean> {
    const deadline = performance.now() + limitMs;
    for (;;) {
      if (this.#failure) throw this.#failure;
      if (await condition()) return true;
      if (performance.now() > deadline || this.overdue) return false;
      await sleep(20);
    }
  }

  /** Has every living holder mint once more and exit. Returns how many could not. */
  async finish(): Promise<number> {
    const outcomes = await Promise.all([...this.living].map((holder) => this.dismiss(holder, 'finish')));
    if (this.#failure) throw this.#failure;
    return outcomes.filter((outcome) => outcome !== 0).length;
  }

  async remove(): Promise<void> {
    await Promise.all(this.everyone.map((holder) => this.dismiss(holder, 'kill')));
    this.#discard();
  }

  readonly #discard = () => {
    process.off('exit', this.#discard);
    for (const holder of this.everyone) holder.kill();
    rmSync(this.#folder, { recursive: true, force: true, maxRetries: 5 });
  };
}
