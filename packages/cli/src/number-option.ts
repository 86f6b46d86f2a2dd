import { InvalidArgumentError } from 'commander';

/** A commander parser for a number from `least` to `most`. */
export function numberFrom(least: number, most: number, { whole = false } = {}): (text: string) => number {
  return (text: string): number => {
    const value = text.trim() === '' ? Number.NaN : Number(text);
    if (value >= least && value <= most && (!whole || Number.isInteger(value))) return value;
    throw new InvalidArgumentError(`Expected a ${whole ? 'whole ' : ''}number from ${least} to ${most}.`);
  };
}
