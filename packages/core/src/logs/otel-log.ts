import { createRequire } from 'node:module';
import type { Attributes, Counter, Histogram } from '@opentelemetry/api';
import type { Log, LogOptions } from './log.js';
import type { LogLine } from './log-line.js';

type Api = typeof import('@opentelemetry/api');

interface Instruments {
  duration: Histogram;
  outcome: Histogram;
  choice: Counter;
  dropped: Counter;
}

const SECONDS = [0.001, 0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5];

/** A span for each line, under the span that was active at the turn, and metrics. Uses the global providers. */
export function otelLog(options: LogOptions = {}): Log {
  const { trace, metrics }: Api = createRequire(import.meta.url)('@opentelemetry/api');
  let instruments: Instruments | undefined;

  // Made at the first line: a meter from before the SDK started would never record.
  function makeInstruments(): Instruments {
    const meter = metrics.getMeter('restitch');
    const advice = { explicitBucketBoundaries: SECONDS };
    return {
      duration: meter.createHistogram('restitch.decision.duration', { unit: 's', advice }),
      outcome: meter.createHistogram('restitch.outcome.value'),
      choice: meter.createCounter('restitch.choice.count'),
      dropped: meter.createCounter('restitch.log.dropped'),
    };
  }

  function record(line: LogLine): void {
    instruments ??= makeInstruments();
    if (line.type === 'dropped') {
      instruments.dropped.add(line.count);
      return;
    }
    const { time, type, ...fields } = line;
    const arm = { experiment: line.experiment && { name: line.experiment.name, arm: line.experiment.arm } };
    const ms = line.type === 'decision' ? line.ms : 0;
    if (line.type === 'decision') {
      const { reason, applied, host } = line;
      instruments.duration.record(ms / 1000, attributes({ reason, applied, host, ...arm }));
    } else if (line.type === 'choice') {
      instruments.choice.add(1, attributes({ kept: line.kept, ...arm }));
    } else {
      instruments.outcome.record(line.value, attributes({ name: line.name, ...arm }));
    }
    trace
      .getTracer('restitch')
      .startSpan(`restitch.${type}`, { startTime: time, attributes: attributes(fields) })
      .end(time + ms);
  }

  return { ...options, immediate: true, write: (lines) => lines.forEach(record) };
}

/** Attributes are flat: `{ model: { name } }` becomes `restitch.model.name`, and a history becomes JSON. */
function attributes(fields: object, prefix: string = 'restitch'): Attributes {
  const flat: Attributes = {};
  for (const [name, value] of Object.entries(fields)) {
    const key = `${prefix}.${name}`;
    if (Array.isArray(value)) flat[key] = JSON.stringify(value);
    else if (typeof value === 'object') Object.assign(flat, attributes(value ?? {}, key));
    else if (value !== undefined) flat[key] = value;
  }
  return flat;
}
