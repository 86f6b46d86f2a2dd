import {
  type Choice,
  correctionSchema,
  type ReviewFile,
  type ReviewRecord,
  type ReviewTurn,
  verdictSchema,
} from '@restitch/lab/experiments/review/review-file';
import { type ReviewTable, reviewTable, standing } from '@restitch/lab/experiments/review/review-table';
import { type Context, Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { reviewPage } from '../pages/review-page.js';
import { readBody } from './read-body.js';

/** A turn as the page may know it. Nothing in it says which reply answers which text. */
export interface BlindTurn extends Pick<ReviewTurn, 'id' | 'history' | 'text' | 'correction'> {
  /** Present where there is something to judge. */
  replies?: Record<'a' | 'b', string>;
  choice?: Choice;
  /** Held back until the verdict, since it hints at the sides. */
  restored?: string;
}

function blind(turn: ReviewTurn): BlindTurn {
  const { id, history, text, replies, choice, correction } = turn;
  return {
    id,
    history: history.map(({ role, text }) => ({ role, text })),
    text,
    replies: replies && replies.a !== replies.b ? { a: replies.a, b: replies.b } : undefined,
    choice,
    restored: standing(turn) === 'waiting' ? undefined : turn.restored,
    correction,
  };
}

export function reviewRoutes(review: ReviewFile): Hono {
  function save(context: Context, record: ReviewRecord): Response {
    const turn = review.turns.get(record.id);
    if (!turn) throw new HTTPException(404, { message: 'this review has no such turn' });
    review.append(record);
    return context.json(blind(turn));
  }

  return new Hono()
    .get('/', (context) => context.html(reviewPage()))
    .get('/turns', (context) => context.json(Array.from(review.turns.values(), blind)))
    .get('/table', (context) => context.json<ReviewTable>(reviewTable(review.turns.values())))
    .post('/verdict', async (context) =>
      save(context, { type: 'verdict', ...(await readBody(context, verdictSchema)) }),
    )
    .post('/correction', async (context) =>
      save(context, { type: 'correction', ...(await readBody(context, correctionSchema)) }),
    );
}
