import type { Message } from '@restitch/core';

/** A turn with its reference. `restored` equals `text` when the turn is complete. */
export interface Row {
  /** `dialogue#turn`: rows that share the part before `#` fall on the same side of a split. */
  id: string;
  history: Message[];
  text: string;
  restored: string;
  /** The true next message. */
  reply?: string;
}
