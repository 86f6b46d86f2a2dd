import assert from 'node:assert/strict';
import { context, metrics, trace } from '@opentelemetry/api';
import { AsyncLocalStorageContextManager } from '@opentelemetry/context-async-hooks';
import { MeterProvider, MetricReader } from '@opentelemetry/sdk-metrics';
import { InMemorySpanExporter, SimpleSpanProcessor, TracerProvider } from '@opentelemetry/sdk-trace';
import { otelLog } from 'restitch';
import { FOLLOW_UP, PARIS } from '../adapters/scripted-restorer.ts';
import { startRestitch } from '../sessions/start-restitch.ts';

class Reader extends MetricReader {
  protected async onShutdown() {}
  protected async onForceFlush() {}
}

describe('otelLog', () => {
  after(() => {
    for (const api of [context, metrics, trace]) api.disable();
  });

  it("puts each span under its own turn's, and records metrics, without text", async () => {
    const { session, restitch } = startRestitch({ log: otelLog(), experiment: { name: 'trial', share: 1 } });
    const exporter = new InMemorySpanExporter();
    const reader = new Reader();
    context.setGlobalContextManager(new AsyncLocalStorageContextManager());
    trace.setGlobalTracerProvider(
      new TracerProvider({ spanProcessors: [new SimpleSpanProcessor({ exporter })] }),
    );
    metrics.setGlobalMeterProvider(new MeterProvider({ readers: [reader] }));

    const parents = await Promise.all(
      [PARIS, FOLLOW_UP].map((text) =>
        trace
          .getTracer('bot')
          .startActiveSpan('request', (span) => session.turn(text).then(() => span.spanContext().spanId)),
      ),
    );
    await session.outcome('rating', 4);
    await restitch.close();

    const spans = exporter.getFinishedSpans();
    assert.deepEqual(
      spans.map(({ name }) => name),
      ['restitch.decision', 'restitch.decision', 'restitch.outcome'],
    );
    assert.deepEqual(
      spans.slice(0, 2).map((span) => span.parentSpanContext?.spanId),
      parents,
    );
    assert.equal(spans[1]?.attributes['restitch.reason'], 'restored');
    assert.equal(spans[1]?.attributes['restitch.experiment.arm'], 'restored');
    assert.doesNotMatch(JSON.stringify(spans.map(({ attributes }) => attributes)), /Rome|"chat"/);

    const [duration, outcome] = (await reader.collect()).resourceMetrics.scopeMetrics[0]?.metrics ?? [];
    assert.equal(duration?.descriptor.name, 'restitch.decision.duration');
    assert.deepEqual(
      duration.dataPoints.map(({ attributes }) => attributes['restitch.reason']),
      ['first-turn', 'restored'],
    );
    assert.deepEqual(
      outcome?.dataPoints.map(({ value }) => (value as { sum: number }).sum),
      [4],
    );
  });
});
