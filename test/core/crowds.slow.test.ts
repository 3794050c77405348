import { describe } from 'vitest';
import { realServers } from '../support/databases.ts';
import { restartCases, startAtOnceCase } from './crowds.ts';

describe.each(realServers)('on $name', (server) => {
  // More than the layout has nodes, so that a restart which kept anything would show.
  restartCases(server, 2000);
  startAtOnceCase(server, 50);
});
