/** The process that a task belongs to. Its tasks wait while it is paused, and are dropped once it is dead. */
export interface TaskOwner {
  readonly pausedUntil: number;
  readonly dead?: boolean;
}

interface Timer {
  at: number;
  /** Undefined once cancelled. */
  task: (() => void) | undefined;
  readonly owner: TaskOwner | undefined;
}

/**
 * Time that jumps from one timer to the next. Timers that are due together run in the order in which they were set.
 * The caller runs each task, and lets promises settle before it asks for the next.
 */
export class VirtualClock {
  /** In milliseconds. Add to it so that code which spins on the clock sees it move. */
  elapsed: number;
  /** The next one due is last. */
  readonly #timers: Timer[] = [];

  constructor(start = 0) {
    this.elapsed = start;
  }

  /** Returns a function that cancels the task. */
  at(at: number, task: () => void, owner?: TaskOwner): () => void {
    const timer: Timer = { at, task, owner };
    this.#insert(timer);
    return () => void (timer.task = undefined);
  }

  /** Returns a function that cancels the task. */
  after(ms: number, task: () => void, owner?: TaskOwner): () => void {
    return this.at(this.elapsed + ms, task, owner);
  }

  sleep(ms: number, owner?: TaskOwner): Promise<void> {
    return new Promise((resolve) => this.#insert({ at: this.elapsed + ms, task: resolve, owner }));
  }

  /** Moves time to the next task that is due before `end`, and returns that task. */
  advance(end = Infinity): (() => void) | undefined {
    while ((this.#timers.at(-1)?.at ?? Infinity) < end) {
      const timer = this.#timers.pop()!;
      if (!timer.task || timer.owner?.dead) continue;
      if (timer.owner && timer.owner.pausedUntil > timer.at) {
        timer.at = timer.owner.pausedUntil;
        this.#insert(timer);
        continue;
      }
      this.elapsed = Math.max(this.elapsed, timer.at);
      return timer.task;
    }
    return undefined;
  }

  #insert(timer: Timer): void {
    const timers = this.#timers;
    let index = timers.length;
    for (; index > 0 && timers[index - 1]!.at <= timer.at; index--) timers[index] = timers[index - 1]!;
    timers[index] = timer;
  }
}
