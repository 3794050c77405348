// What the ORM clients that wrap one pool have in common. Nothing here refers to a client but the first, so the
// others can be collected.
import { driverOf } from '../drivers/index.js';
import { memoize } from '../objects.js';
import type { IdSupply } from '../source/id-supply.js';
import { SharedAttempt } from '../source/shared-attempt.js';

/** The answers to questions that need asking only once. A failure is not kept. */
export class Answers {
  readonly #answers = new Map<string, SharedAttempt<unknown>>();

  get<Answer>(question: string, ask: () => Promise<Answer>): Promise<Answer> {
    let answer = this.#answers.get(question);
    if (!answer) this.#answers.set(question, (answer = new SharedAttempt()));
    return answer.get(ask) as Promise<Answer>;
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
