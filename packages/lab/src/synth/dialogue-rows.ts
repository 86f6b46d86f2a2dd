import type { Message } from '@restitch/core';
import type { Row } from '../rows/row.js';

export interface Step {
  role: 'user' | 'bot';
  text: string;
  /** Absent on a turn to leave alone. */
  restored?: string;
  /** `row` stays out of the history; `history` gives no row, for a turn whose label is not sure. */
  only?: 'row' | 'history';
}

/** One row for each user turn that has a history, with the id `<prefix><index of the step>`. */
export function dialogueRows(prefix: string, steps: readonly Step[]): Row[] {
  const history: Message[] = [];
  const rows: Row[] = [];
  for (const [index, { role, text, restored = text, only }] of steps.entries()) {
    if (text === '') continue;
    if (role === 'user' && only !== 'history' && history.length > 0) {
      rows.push({ id: `${prefix}${index}`, history: [...history], text, restored });
    }
    if (only !== 'row') history.push(restored === text ? { role, text } : { role, text, restored });
  }
  return rows;
}
