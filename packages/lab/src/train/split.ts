import { hash } from 'node:crypto';
import type { Row } from '../rows/row.js';

/** By dialogue, and whatever the seed or the file, so that no run trains on another run's validation rows. */
export function isValidation({ id }: Row, share: number): boolean {
  return hash('sha1', id.split('#')[0] as string, 'buffer').readUInt32BE() / 2 ** 32 < share;
}
