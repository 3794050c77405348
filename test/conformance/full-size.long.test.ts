// The cases whose cost grows with a number, at the number that `npm test` has no time for.
import { servers, sqlite } from '../support/databases.ts';
import { FIXTURES } from './app.ts';
import { scale } from './cases/scale.ts';
import { schemes } from './cases/schemes.ts';
import { runCases } from './suite.ts';

runCases(
  { scale: (stage) => scale(stage, { rows: 5000 }), schemes: (stage) => schemes(stage, { rows: 600 }) },
  FIXTURES,
  [...servers, ...sqlite],
);
