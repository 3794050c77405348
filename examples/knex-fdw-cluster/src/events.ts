import { decodeId, parseId } from '@snowlease/core';
import { Router } from 'express';
import { z } from 'zod';
import { db, type EventRow } from './database.js';

const id = z.unknown().transform((value) => String(parseId(value)));

const text = (max: number) =>
  z
    .string()
    .trim()
    .min(1)
    .max(max)
    // PostgreSQL can store neither.
    .refine(
      (value) => !value.includes('\0') && !/\p{Surrogate}/u.test(value),
      'Has a NUL or a lone surrogate',
    );

const NewEvent = z.strictObject({ type: text(100), detail: text(2000) });

const PageQuery = z.strictObject({
  before: id.optional(),
  limit: z.coerce.number().int().min(1).max(100).default(20),
});

const present = (event: EventRow) => ({ ...event, recordedAt: decodeId(event.id).datetime });

export const events = Router();

events.post('/', async (request, response) => {
  const [event] = await db('events').insert(NewEvent.parse(request.body)).returning('*');
  response.status(201).json(present(event!));
});

events.get('/:id', async (request, response) => {
  // The ID is the partition key, so the coordinator asks one shard.
  const event = await db('events').where('id', id.parse(request.params.id)).first();
  if (event) response.json(present(event));
  else response.status(404).json({ message: 'No event has this ID.' });
});

events.get('/', async (request, response) => {
  const { before, limit } = PageQuery.parse(request.query);
  // Each shard reads its primary key backwards, and the coordinator merges the two.
  const query = db('events')
    .orderBy('id', 'desc')
    .limit(limit + 1);
  const rows = await (before === undefined ? query : query.where('id', '<', before));
  const page = rows.slice(0, limit).map(present);
  response.json({ events: page, next: rows.length > limit ? page.at(-1)!.id : null });
});
