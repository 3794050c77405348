import { SnowleaseError } from '@snowlease/core';
import express, { type ErrorRequestHandler } from 'express';
import { z } from 'zod';
import { events } from './events.js';

const answerError: ErrorRequestHandler = (error: Error & { status?: number }, _request, response, _next) => {
  if (error instanceof z.ZodError) return response.status(400).json({ message: z.prettifyError(error) });
  if (error instanceof SnowleaseError && ['INVALID_ID', 'ID_PRECISION_LOST'].includes(error.code)) {
    return response.status(400).json({ message: error.message });
  }
  const status = error.status ?? 500;
  if (status < 500) return response.status(status).json({ message: error.message });
  console.error(error);
  return response.status(500).json({ message: 'Internal server error' });
};

export const app = express()
  .use(express.json({ limit: '16kb' }))
  .use('/events', events)
  .use(answerError);
