import { decodeId, idRange, parseId } from '@snowlease/core';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { prisma } from './database.js';
import type { Message } from './generated/client.js';
import { layout } from './ids.js';

const id = z.unknown().transform(parseId);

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

const time = z
  .string()
  .trim()
  .pipe(
    z.union([z.iso.date(), z.iso.datetime({ offset: true })], 'Expected 2026-03-01 or 2026-03-01T12:00:00Z'),
  )
  .transform((value) => new Date(value));

const NewMessage = z.strictObject({ author: text(100), text: text(2000) });

const FeedQuery = z.strictObject({
  from: time.default(new Date(layout.epoch)),
  to: time.default(new Date('9999-01-01')),
  before: id.optional(),
  limit: z.coerce.number().int().min(1).max(100).default(20),
});

function present({ id, author, text }: Message) {
  return { id: String(id), sentAt: decodeId(id, layout).datetime, author, text };
}

export function messageRoutes(app: FastifyInstance): void {
  app.post('/messages', async (request, reply) => {
    const message = await prisma.message.create({ data: NewMessage.parse(request.body) });
    return reply.code(201).send(present(message));
  });

  app.get<{ Params: { id: string } }>('/messages/:id', async (request, reply) => {
    const message = await prisma.message.findUnique({ where: { id: parseId(request.params.id) } });
    return message ? present(message) : reply.code(404).send({ message: 'No message has this ID.' });
  });

  app.get('/messages', async (request) => {
    const { from, to, before, limit } = FeedQuery.parse(request.query);
    // Dates become bounds on the partition key, so PostgreSQL reads only the months between them.
    // A span that ends before it starts holds nothing.
    const { min, max } = idRange(from, to < from ? from : to, layout);
    const rows = await prisma.message.findMany({
      where: { id: { gte: min, lte: max, lt: before } },
      orderBy: { id: 'desc' },
      take: limit + 1,
    });
    const messages = rows.slice(0, limit).map(present);
    return { messages, next: rows.length > limit ? messages.at(-1)!.id : null };
  });
}
