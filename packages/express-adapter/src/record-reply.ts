import type { ServerResponse } from 'node:http';
import type { Replies, ReplyOptions } from '@restitch/core';
import type { Response } from 'express';
import { type Reply, readReply } from './read-reply.js';

type Recorder = (reply: Reply) => void;

const recorders = new WeakMap<ServerResponse, Recorder>();

/**
 * Records a reply that was streamed, or whose JSON has an unusual shape. It takes the place of what would have
 * been found in the JSON, and counts once the response has finished.
 */
export function recordReply(response: ServerResponse, text: string, options?: ReplyOptions): void {
  recorders.get(response)?.({ ...options, text });
}

/** Records what a response says, if it is sent in full with a status of success. */
export function watchResponse(response: Response, replies: Replies): void {
  let body: unknown;
  let stated: Reply | undefined;
  let sent = false;
  const record = (reply?: Reply): unknown => reply && replies.reply(reply.text, reply);
  recorders.set(response, (reply) => {
    if (sent) record(reply);
    else stated = reply;
  });

  // `send` hands objects to `json`, so this one patch sees each JSON reply once.
  const { json } = response;
  response.json = function (this: Response, ...values: [body?: unknown]): Response {
    [body] = values;
    return json.apply(this, values);
  };
  // An aborted response closes without finishing.
  response.once('finish', () => {
    sent = response.statusCode < 300;
    if (sent) record(stated ?? readReply(body));
  });
}
