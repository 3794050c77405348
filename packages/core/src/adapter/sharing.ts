// What the ORM clients that wrap one pool have in common. Nothing here refers to a client but the first, so the
// others can be collected.
import { driverOf } from '../drivers/index.js';
import { memoize } from '../objects.js';
import { detached } from '../source/detached.js';
import type { IdSupply } from '../source/id-supply.js';

/** The answers to questions that need asking only once. A failure is not kept. */
export class Answers {
  readonly #answers = new Map<string, Promise<unknown>>();

  get<Answer>(question: string, ask: () => Promise<Answer>): Promise<Answer> {
    let answer = this.#answers.get(question);
    if (!answer) {
      // A promise keeps the context that it was made in.
      this.#answers.set(question, (answer = detached(ask)));
      answer.catch(() => this.#answers.delete(question));
    }
    return answer as Promise<Answer>;
  }

  clear(): void {
    this.#answers.clear();
  }
}

const sharedByOwner = memoize((pool: object) => {
  const supplies = new Map<string, IdSupply>();
  driverOf(pool)?.onClose(pool, async () => {
    await Promise.all([...supplies.values()].map((supply) => supply.close()));
  });
  return { supplies, answers: new Answers() };
});

export function sharedBy(pool: object): ReturnType<typeof sharedByOwner> {
  return sharedByOwner(driverOf(pool)?.unwrap?.(pool) ?? pool);
}
