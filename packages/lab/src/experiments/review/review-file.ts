import { appendFileSync, existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { z } from 'zod';
import { readJsonLines } from '../../rows/read-json-lines.js';
import type { Row } from '../../rows/row.js';
import { messageSchema } from '../message-schema.js';

const VERSION = 1;
const id = z.string();
const replies = z.object({ a: z.string(), b: z.string(), restored: z.enum(['a', 'b']) });
const turn = z.object({
  type: z.literal('turn'),
  id,
  history: z.array(messageSchema),
  text: z.string(),
  restored: z.string(),
  /** The bot's two replies in the order shown, and which answers `restored`. Absent for a turn left alone. */
  replies: replies.optional(),
});
export const verdictSchema = z.object({ id, choice: z.enum(['a', 'b', 'similar']) });
export const correctionSchema = z.object({ id, restored: z.string().regex(/\S/, 'must not be empty') });
const recordSchema = z.discriminatedUnion('type', [
  turn,
  verdictSchema.extend({ type: z.literal('verdict') }),
  correctionSchema.extend({ type: z.literal('correction') }),
]);

export type ReviewRecord = z.infer<typeof recordSchema>;
export type Replies = z.infer<typeof replies>;
export type Choice = z.infer<typeof verdictSchema>['choice'];

export interface ReviewTurn extends Row {
  replies?: Replies;
  choice?: Choice;
  correction?: string;
}

/** A review, kept as JSON Lines that are only ever appended to. A later verdict or correction wins. */
export class ReviewFile {
  readonly turns = new Map<string, ReviewTurn>();
  readonly #path: string;
  /** A crash may have left the last line without its end. */
  #lineBreak = '';

  private constructor(path: string) {
    this.#path = path;
  }

  /** Reads the review at `path`, if there is one. Torn lines go to `warn`; any other file is refused. */
  static async open(path: string, warn: (message: string) => void): Promise<ReviewFile> {
    const review = new ReviewFile(path);
    if (!existsSync(path)) return review;
    for await (const line of readJsonLines(path)) {
      review.#lineBreak = '\n';
      if ('fault' in line && review.turns.size > 0) {
        warn(`${line.place}: skipped a torn line`);
        continue;
      }
      const value = 'value' in line ? (line.value as { v?: unknown } | null) : null;
      const { data } = recordSchema.safeParse(value);
      if (!data || value?.v !== VERSION)
        throw new Error(`${line.place}: not a line of a version ${VERSION} review`);
      review.#apply(data);
    }
    return review;
  }

  /** Returns once the record is on disk. */
  append(record: ReviewRecord): void {
    const line = `${this.#lineBreak}${JSON.stringify({ v: VERSION, ...record })}\n`;
    this.#lineBreak = '\n';
    mkdirSync(dirname(this.#path), { recursive: true });
    appendFileSync(this.#path, line, { mode: 0o600, flush: true });
    this.#lineBreak = '';
    this.#apply(record);
  }

  /** The corrected turns, as rows for `restitch train` and `restitch eval`. */
  corrections(): Row[] {
    return [...this.turns.values()].flatMap(({ id, history, text, correction }) =>
      correction === undefined ? [] : [{ id, history, text, restored: correction }],
    );
  }

  #apply(record: ReviewRecord): void {
    const known = this.turns.get(record.id);
    // The first replay of a turn stands, since verdicts name its sides.
    if (record.type === 'turn') this.turns.set(record.id, known ?? record);
    else if (known && record.type === 'verdict') known.choice = record.choice;
    else if (known && record.type === 'correction') known.correction = record.restored;
  }
}
