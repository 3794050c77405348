import { NestFactory } from '@nestjs/core';
import type { NestExpressApplication } from '@nestjs/platform-express';
import type { NextFunction, Request, Response } from 'express';
import { AppModule } from './app.module';
import { readConfig } from './config';

async function bootstrap(): Promise<void> {
  const { PORT, HOST } = readConfig();
  const app = await NestFactory.create<NestExpressApplication>(AppModule, {
    bodyParser: false,
    logger: ['fatal', 'error', 'warn'],
  });
  // Otherwise a client that keeps its connection busy would hold the shutdown up.
  app.use((_request: Request, response: Response, next: NextFunction) => {
    if (!app.getHttpServer().listening) response.set('Connection', 'close');
    next();
  });
  app.useBodyParser('json', { limit: '16kb' });
  app.enableShutdownHooks(['SIGTERM', 'SIGINT'], { useProcessExit: true });

  await app.listen(PORT, HOST);
  console.log(`Listening on ${await app.getUrl()}`);
}

void bootstrap();
