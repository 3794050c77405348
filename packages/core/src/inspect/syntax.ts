import { errorCodeOf, sqlDialects, type DialectName } from '../sql/index.js';

export function sqlSyntax(name: DialectName) {
  return { errorCode: (error: unknown) => errorCodeOf(sqlDialects[name].classify(error)) };
}
