// A crash and a restore, each in the middle of writes. The clock is then set back, so that only the stored counter
// keeps the next ID above those in the table.
import { setTimeout as sleep } from 'node:timers/promises';
import { runSql } from '@snowlease/test-servers';
import { dump, isMysql, runScript } from '../../support/clients.ts';
import { openSession } from '../../support/session.ts';
import { HOUR_MS, type Stage } from './stage.ts';

const WRITERS = 4;
const INSERT = `INSERT INTO orders (customer_id, label) VALUES ${Array(5).fill("(1, 'a')").join()}`;

/** Each of these returns its problems. */
export const RECOVERIES = { 'a crash and restart': crash, 'a dump and restore': restore };

async function crash(stage: Stage, url: string): Promise<string[]> {
  const failures = await whileWriting(stage, url, () => stage.crash());
  await stage.restart();
  return [...failures.filter((message) => /duplicate/i.test(message)), ...(await checkNextId(stage, url))];
}

async function restore(stage: Stage, url: string): Promise<string[]> {
  let script = '';
  const failures = await whileWriting(stage, url, async () => {
    script = await dump(url, ...(isMysql(url) ? ['--routines'] : []));
  });
  await stage.empty(url);
  await runScript(url, script);
  return [...failures, ...(await checkNextId(stage, url))];
}

/** Runs `event` among writers that commit and roll back. Returns the messages of the statements that failed. */
async function whileWriting(stage: Stage, url: string, event: () => Promise<void>): Promise<string[]> {
  const sessions = await Promise.all(Array.from({ length: WRITERS }, () => openSession(url)));
  for (const session of sessions) await session.query(INSERT);
  const failures: string[] = [];
  const stop = new AbortController();
  const writers = sessions.map(async (session, index) => {
    const statements = index === 0 ? ['BEGIN', INSERT, 'ROLLBACK'] : [INSERT];
    try {
      while (!stop.signal.aborted) for (const sql of statements) await session.query(sql);
    } catch (error) {
      failures.push((error as Error).message);
    }
    await session.end();
  });
  // Put the clock ahead of the counter, so that the counter jumps to the clock in every tick up to the event.
  stage.stepClock(2 * HOUR_MS);
  await sleep(100 + stage.random() * 500);
  await event().finally(() => stop.abort());
  await Promise.all(writers);
  return failures;
}

async function checkNextId(stage: Stage, url: string): Promise<string[]> {
  stage.stepClock(-HOUR_MS);
  const nextId = isMysql(url) ? 'snowlease_next_id()' : 'snowlease.next_id()';
  const [stored] = await runSql(url, 'SELECT MAX(id) AS id FROM orders');
  const [next] = await runSql(url, `SELECT ${nextId} AS id`);
  const [highest, id] = [BigInt(stored!.id as string), BigInt(next!.id as string)];
  return id > highest ? [] : [`the next ID, ${id}, is not above the highest in the table, ${highest}`];
}
