import { maxHeaderSize } from 'node:http';
import { SnowleaseError } from '@snowlease/core';
import fastify from 'fastify';
import { z } from 'zod';
import { messageRoutes } from './messages.js';

export const app = fastify({
  bodyLimit: 16 * 1024,
  logger: { level: 'warn' },
  // Lets an overlong ID reach parseId, and get the same answer as any other malformed one.
  routerOptions: { maxParamLength: maxHeaderSize },
});

app.setErrorHandler<Error & { statusCode?: number }>((error, request, reply) => {
  if (error instanceof z.ZodError) return reply.code(400).send({ message: z.prettifyError(error) });
  if (error instanceof SnowleaseError && ['INVALID_ID', 'ID_PRECISION_LOST'].includes(error.code)) {
    return reply.code(400).send({ message: error.message });
  }
  const status = error.statusCode ?? 500;
  if (status < 500) return reply.code(status).send({ message: error.message });
  request.log.error(error);
  return reply.code(500).send({ message: 'Internal server error' });
});

messageRoutes(app);
