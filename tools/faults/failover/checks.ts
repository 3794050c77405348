import type { Holder, Stage } from './stage.ts';

/** The holder's alerts by type, with `tableRewound` told apart by whether it kept its node. */
export function alertsOf({ events }: Holder): string[] {
  return events
    .filter(({ alert }) => alert)
    .map((event) => ('kept' in event ? `${event.type} (${event.kept ? 'kept' : 'not kept'})` : event.type));
}

export function expectNoRepeat(stage: Stage): void {
  stage.expect(stage.ids.count + stage.numbers.count > 0, 'Nothing was minted.');
  stage.expect(stage.ids.repeats === 0, `${stage.ids.repeats} IDs repeated.`);
  stage.expect(stage.numbers.repeats === 0, `${stage.numbers.repeats} numbers of the counter repeated.`);
}

export function expectOfEach(
  stage: Stage,
  holders: Holder[],
  test: (holder: Holder) => boolean,
  fault: string,
): void {
  const failing = holders.filter((holder) => !test(holder)).length;
  stage.expect(failing === 0, `${failing} of ${holders.length} holders ${fault}.`);
}

/** Each holder still has the node that it began with, and has had an ID for every call. */
export function expectUndisturbed(stage: Stage, holders: Holder[]): void {
  const keptNode = ({ source }: Holder) => source.node !== undefined && source.counters.acquisitions === 1;
  expectOfEach(stage, holders, keptNode, 'did not keep their nodes');
  expectOfEach(stage, holders, ({ stalls }) => stalls === 0, 'stalled');
}
