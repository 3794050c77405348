import 'reflect-metadata';
import { NestFactory } from '@nestjs/core';
import type { NestExpressApplication } from '@nestjs/platform-express';
import { AppModule } from './app.module.js';
import { config } from './config.js';

const app = await NestFactory.create<NestExpressApplication>(AppModule, {
  bodyParser: false,
  logger: ['fatal', 'error', 'warn'],
  // Otherwise a client that keeps its connection busy would hold the shutdown up.
  return503OnClosing: true,
});
app.useBodyParser('json', { limit: '16kb' });
app.enableShutdownHooks(['SIGTERM', 'SIGINT'], { useProcessExit: true });

await app.listen(config.PORT, config.HOST);
console.log(`Listening on ${await app.getUrl()}`);
