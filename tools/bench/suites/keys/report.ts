import { ratioOf, summarize } from '../../measure.ts';
import { number, spread, type Section, type Target } from '../../section.ts';
import type { KeyKind } from './app.ts';

const AT_LEAST = { always: 0.97, withFewerStatements: 2 };

export interface Result {
  orm: string;
  work: string;
  /** Rows a second, by round. */
  rates: Record<KeyKind, number[]>;
  statements: Record<KeyKind, number>;
}

export function speedSection(server: string, results: Result[]): Section {
  const against = ({ rates }: Result, other: KeyKind) => ratioOf(rates.snowflake, rates[other]);
  const targetFor = (result: Result, other: KeyKind): Target => {
    const fewer = other === 'auto' && result.statements.snowflake < result.statements.auto;
    const least = fewer ? AT_LEAST.withFewerStatements : AT_LEAST.always;
    const { median } = against(result, other);
    return {
      work: `${result.orm}, ${result.work}`,
      target: `at least ${least} × ${other}`,
      measured: `${number(median, 2)} ×`,
      met: median >= least,
    };
  };
  return {
    id: `keys-${server.toLowerCase()}`,
    table: [
      [server, 'Write', 'Snowlease, rows a second', '× auto-increment', '× UUIDv7', 'Statements'],
      ...results.map((result) => [
        result.orm,
        result.work,
        number(summarize(result.rates.snowflake).median),
        spread(against(result, 'auto'), 2),
        spread(against(result, 'uuid'), 2),
        [result.statements.snowflake, result.statements.auto, result.statements.uuid]
          .map((count) => number(count))
          .join(' / '),
      ]),
    ],
    targets: results.flatMap((result) => [targetFor(result, 'auto'), targetFor(result, 'uuid')]),
  };
}
