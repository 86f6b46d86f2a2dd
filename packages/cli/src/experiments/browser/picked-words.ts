import type { Decision, PickedWord } from '@restitch/core';

/** The words more likely needed than not. A decision also lists the runners-up. */
export function pickedWords(decision?: Decision): PickedWord[] {
  return decision?.picked?.filter(({ probability }) => probability >= 0.5) ?? [];
}
