import type { ChoiceLine, DecisionLine } from '@restitch/core';

export interface TrafficSummary {
  turns: number;
  /** Turns with a restoration, real or would-be. */
  restored: number;
  /** Those where it took the original's place. */
  applied: number;
  /** Most frequent first. */
  reasons: [reason: string, turns: number][];
  /** The mean over restorations. */
  confidence: number | null;
  /** Percentiles of the time to a decision, within 1%. */
  ms: { p50: number; p95: number; p99: number };
}

export interface TrafficReport extends TrafficSummary {
  from: number | null;
  to: number | null;
  /** Rewrites by confidence, in twenty equal steps: those made, and those that the threshold held back. */
  confidences: Record<'restored' | 'unsure', number[]>;
  /** How often `betterReply` kept the reply to each text. */
  kept: Record<ChoiceLine['kept'], number>;
  periodMs: number;
  /** The periods that had turns, oldest first. */
  periods: (TrafficSummary & { time: number })[];
}

const MAX_PERIODS = 72;
/** From a second to a week. Each period is made of whole shorter ones, so counts can be merged. */
const WIDENINGS = [5, 3, 4, 5, 3, 4, 3, 2, 4, 7];
const CONFIDENCE_STEPS = 20;
/** Latencies are counted in steps of 2%, from a microsecond to some minutes. */
const LATENCY = { least: 0.001, growth: Math.log(1.02), steps: 1024 };

class Counts {
  turns = 0;
  applied = 0;
  confidence = 0;
  readonly reasons = new Map<string, number>();
  readonly latencies = new Uint32Array(LATENCY.steps);

  add({ reason, applied, confidence, ms }: DecisionLine): void {
    this.turns++;
    if (applied) this.applied++;
    if (reason === 'restored') this.confidence += confidence;
    this.#countReason(reason, 1);
    increment(this.latencies, Math.round(Math.log(ms / LATENCY.least) / LATENCY.growth));
  }

  merge(other: Counts): this {
    this.turns += other.turns;
    this.applied += other.applied;
    this.confidence += other.confidence;
    for (const [reason, turns] of other.reasons) this.#countReason(reason, turns);
    for (let step = 0; step < LATENCY.steps; step++) increment(this.latencies, step, other.latencies[step]);
    return this;
  }

  summary(): TrafficSummary {
    const restored = this.reasons.get('restored') ?? 0;
    return {
      turns: this.turns,
      restored,
      applied: this.applied,
      reasons: [...this.reasons].sort((a, b) => b[1] - a[1] || a[0].localeCompare(b[0])),
      confidence: restored ? this.confidence / restored : null,
      ms: { p50: this.#latency(0.5), p95: this.#latency(0.95), p99: this.#latency(0.99) },
    };
  }

  #countReason(reason: string, turns: number): void {
    this.reasons.set(reason, (this.reasons.get(reason) ?? 0) + turns);
  }

  #latency(share: number): number {
    let below = 0;
    const step = this.latencies.findIndex((turns) => {
      below += turns;
      return below >= share * this.turns;
    });
    return LATENCY.least * Math.exp(step * LATENCY.growth);
  }
}

/** Adds to a histogram, whose ends take what lies beyond them. */
function increment(histogram: Uint32Array, step: number, count = 1): void {
  const at = Math.min(histogram.length - 1, Math.max(0, step || 0));
  histogram[at] = (histogram[at] as number) + count;
}

/** Counts decisions by period in constant memory: periods widen as the logs turn out to cover more time. */
export class Traffic {
  #from = Infinity;
  #to = -Infinity;
  #widenings = 0;
  #periodMs = 1000;
  /** By the period's number since 1970. */
  #periods = new Map<number, Counts>();
  readonly #confidences = {
    restored: new Uint32Array(CONFIDENCE_STEPS),
    unsure: new Uint32Array(CONFIDENCE_STEPS),
  };
  readonly #kept = { original: 0, restored: 0 };

  add(line: DecisionLine): void {
    const { time, reason, confidence } = line;
    this.#from = Math.min(this.#from, time);
    this.#to = Math.max(this.#to, time);
    this.#period(Math.floor(time / this.#periodMs)).add(line);
    while (this.#periods.size > MAX_PERIODS) this.#widen();
    if (reason === 'restored' || reason === 'unsure') {
      increment(this.#confidences[reason], Math.floor(confidence * CONFIDENCE_STEPS));
    }
  }

  addChoice({ kept }: ChoiceLine): void {
    this.#kept[kept]++;
  }

  report(): TrafficReport {
    const periods = [...this.#periods].sort(([a], [b]) => a - b);
    const total = periods.reduce((sum, [, counts]) => sum.merge(counts), new Counts());
    return {
      from: total.turns ? this.#from : null,
      to: total.turns ? this.#to : null,
      ...total.summary(),
      confidences: { restored: [...this.#confidences.restored], unsure: [...this.#confidences.unsure] },
      kept: { ...this.#kept },
      periodMs: this.#periodMs,
      periods: periods.map(([number, counts]) => ({ time: number * this.#periodMs, ...counts.summary() })),
    };
  }

  #period(number: number): Counts {
    return this.#periods.getOrInsertComputed(number, () => new Counts());
  }

  #widen(): void {
    const factor = WIDENINGS[this.#widenings++] ?? 2;
    const narrow = this.#periods;
    this.#periodMs *= factor;
    this.#periods = new Map();
    for (const [number, counts] of narrow) this.#period(Math.floor(number / factor)).merge(counts);
  }
}
