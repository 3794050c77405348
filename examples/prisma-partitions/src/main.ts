import { app } from './app.js';
import { config } from './config.js';
import { migrate, prisma } from './database.js';
import { createPartitions } from './partitions.js';

await migrate();
await createPartitions();

// A connection that is busy when closing begins would otherwise stay open for Fastify's 72 s of keep-alive.
app.addHook('preClose', (done) => {
  setInterval(() => app.server.closeIdleConnections(), 100).unref();
  done();
});
// Fastify calls this once the requests in progress are answered.
app.addHook('onClose', async () => {
  await prisma.$disconnect(); // releases the lease
});
for (const signal of ['SIGTERM', 'SIGINT']) process.once(signal, () => void app.close());

console.log(`Listening on ${await app.listen({ host: config.HOST, port: config.PORT })}`);
