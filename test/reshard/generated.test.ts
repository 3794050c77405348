import { expect, test } from 'vitest';
import { realServers } from '../support/databases.ts';
import { moveGenerated } from './generated.ts';

test.for(realServers.map((server, at) => ({ server, name: server.name, seed: at + 1 })))(
  'on $name, generated schema $seed moves under writers, and then equals its unsharded twin',
  async ({ server, seed }) => expect(await moveGenerated(server, seed)).toBe('moved'),
);
