import { MersenneTwister19937, Random } from 'random-js';
import type { Assignment, LogLine } from 'restitch';

export interface Simulation {
  seed: number;
  sessions: number;
  /** The share that the log states, and the share that the restored arm really gets. */
  share?: number;
  realShare?: number;
  /** The chance that a session has a follow-up, and that it ends resolved. */
  touched?: number;
  rate?: number;
  /** Added to that chance for touched sessions of the restored arm. */
  lift?: number;
  start?: number;
  text?: boolean;
}

/** A bot's log with a known truth: two or three turns a session, then the outcome `resolved`. */
export function* simulatedLog(simulation: Simulation): Generator<LogLine> {
  const { seed, sessions, share = 0.5, realShare = share, touched = 0.5, rate = 0.5, lift = 0 } = simulation;
  const random = new Random(MersenneTwister19937.seed(seed));
  const chance = (probability: number): boolean => random.uint32() < probability * 2 ** 32;
  let time = simulation.start ?? Date.UTC(2026, 2, 2);
  for (let number = 0; number < sessions; number++) {
    // As long as real ids.
    const session = `${seed}-${number}`.padStart(16, '0');
    const experiment: Assignment = {
      name: 'trial',
      share,
      by: 'session',
      arm: chance(realShare) ? 'restored' : 'control',
    };
    const followsUp = chance(touched);
    const applied = followsUp && experiment.arm === 'restored';
    const reasons = followsUp
      ? (['first-turn', 'restored', 'complete'] as const)
      : (['first-turn', 'unsure'] as const);
    for (const reason of reasons) {
      time += 2000;
      const [original, restored] = [
        'and in Rome?',
        reason === 'restored' ? 'Is it raining in Rome?' : 'and in Rome?',
      ];
      yield {
        v: 1,
        type: 'decision',
        id: `${session}-${reason.padEnd(19, '0')}`,
        time,
        session,
        experiment,
        reason,
        applied: applied && reason === 'restored',
        confidence:
          reason === 'first-turn' ? 0 : (random.integer(0, 499) + (reason === 'unsure' ? 0 : 500)) / 1000,
        ms: random.integer(1000, 9000) / 1000,
        model: { name: 'en', version: '1' },
        ...(simulation.text && {
          original,
          restored,
          history: [{ role: 'user', text: 'Is it raining in Paris?' }],
        }),
      };
    }
    const value = Number(chance(rate + (applied ? lift : 0)));
    yield {
      v: 1,
      type: 'outcome',
      id: `${session}-outcome`.padEnd(36, '0'),
      time,
      session,
      experiment,
      name: 'resolved',
      value,
    };
  }
}
