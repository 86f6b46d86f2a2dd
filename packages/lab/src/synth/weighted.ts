import type { Random } from 'random-js';

/** Picks a value with a chance in proportion to its weight. */
export function weighted<T>(random: Random, choices: readonly (readonly [weight: number, value: T])[]): T {
  let rest = random.real(
    0,
    choices.reduce((sum, [weight]) => sum + weight, 0),
  );
  for (const [weight, value] of choices) {
    rest -= weight;
    if (rest < 0) return value;
  }
  throw new Error('No choice has a weight above zero');
}
