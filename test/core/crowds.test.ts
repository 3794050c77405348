import { describe } from 'vitest';
import { realServers, servers } from '../support/databases.ts';
import { restartCases, startAtOnceCase } from './crowds.ts';

describe.each(servers)('on $name', (server) => {
  restartCases(server, 40);
});
describe.each(realServers)('on $name', (server) => {
  startAtOnceCase(server, 6);
});
