import { MeterProvider, MetricReader } from '@opentelemetry/sdk-metrics';
import { openFixedSnowflake } from '@snowlease/core';
import { register } from 'prom-client';
import { expect, test } from 'vitest';
import { importExample } from './blocks.ts';

const openIds = () => openFixedSnowflake({ datacenterId: 0, workerId: 1 });

test('the Prometheus recipe reports the current totals at each scrape', async () => {
  const ids = await openIds();
  (await importExample('operations.md', 'Prometheus')).exportCounters(ids);
  for (const total of [3, 6]) {
    await ids.take(3);
    expect(await register.metrics()).toContain(`snowlease_total{counter="minted"} ${total}\n`);
  }
});

test('the OpenTelemetry recipe reports the current totals', async () => {
  const reader = new (class extends MetricReader {
    async onShutdown() {}
    async onForceFlush() {}
  })();
  const meter = new MeterProvider({ readers: [reader] }).getMeter('test');
  const ids = await openIds();
  (await importExample('operations.md', 'OpenTelemetry')).exportCounters(ids, meter);
  await ids.take(3);

  const { dataPoints } = (await reader.collect()).resourceMetrics.scopeMetrics[0]!.metrics[0]!;
  expect(dataPoints).toContainEqual(expect.objectContaining({ attributes: { counter: 'minted' }, value: 3 }));
});
