import { type AdapterOptions, createAdapter, type Decision, type Restitch } from '@restitch/core';
import type { NextFunction, Request, RequestHandler, Response } from 'express';
import { watchResponse } from './record-reply.js';

declare global {
  namespace Express {
    interface Request {
      /** The decision on this turn, in handlers after the Restitch middleware. */
      restitch?: Decision;
    }
  }
}

export interface ExpressOptions extends AdapterOptions<Request> {
  /** The body's field that holds the turn. Default: `text` or `message`, and failing those a `messages` list. */
  field?: string;
}

export interface RestitchMiddleware extends RequestHandler {
  /** The instance behind the middleware, for `decisions$`, `outcome` and `close`. */
  readonly restitch: Restitch;
}

/**
 * Middleware for Express 4 and 5, to stand after the body parser. Build `session` from the signed-in user:
 * a key taken on trust from the client lets one user read another's words.
 *
 * @example app.post('/chat', restitch({ session: (req) => sessionKey(req.user.id, req.body.chat) }), handler);
 */
export function restitch({ field, ...options }: ExpressOptions = {}): RestitchMiddleware {
  if (field !== undefined && typeof field !== 'string')
    throw new TypeError('field must be the name of a field');
  const adapter = createAdapter('express', options);
  const fields = field ? [field] : ['text', 'message'];

  async function handle(request: Request, response: Response): Promise<Decision> {
    const { body } = request;
    const name = fields.find((name) => typeof body?.[name] === 'string');
    if (!name && Array.isArray(body?.messages)) {
      const { decision, messages } = await adapter.messages(request, body.messages);
      if (decision.applied) body.messages = messages;
      return decision;
    }
    const turn = await adapter.turn(request, {
      text: name && body[name],
      messageId: request.get('Idempotency-Key'),
      // With no turn there is no session to look for.
      history: name ? undefined : [],
    });
    if (turn.decision.reason === 'off') return turn.decision;
    if (name) {
      if (turn.decision.applied) body[name] = turn.text;
      watchResponse(response, turn);
    } else if (body === undefined) {
      adapter.warn('A request has no body. Put express.json() before restitch().');
    } else {
      adapter.warn(
        `A request has no text in "${fields.join('" or "')}". Check the body parser and the "field" option.`,
      );
    }
    return turn.decision;
  }

  // Express 4 does not look at a returned promise.
  function middleware(request: Request, response: Response, next: NextFunction): void {
    handle(request, response).then((decision) => {
      request.restitch = decision;
      next();
    }, next);
  }
  return Object.assign(middleware, { restitch: adapter.restitch });
}
