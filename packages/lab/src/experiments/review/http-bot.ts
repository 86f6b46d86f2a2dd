import { randomUUID } from 'node:crypto';
import type { Conversation } from '@restitch/core';

export interface HttpBotOptions {
  url: string;
  /** JSON in which the strings `$text`, `$history` and `$session` stand for those values. */
  body: string;
  /** The dotted path of the reply in a JSON answer. Any other answer is the reply itself. */
  reply: string;
  /** As `Name: value`. A `$session` in the value is filled in. */
  headers: readonly string[];
  timeoutMs: number;
}

/** Gets a bot's reply to the last turn of a conversation. */
export type Bot = (conversation: Conversation) => Promise<string>;

/** A bot behind a POST route. Every conversation gets a new session, so neither text sees the other's reply. */
export function httpBot({ url, body, reply, headers, timeoutMs }: HttpBotOptions): Bot {
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url))
    throw new Error(`the bot needs an http(s) URL, not "${url}"`);
  if (!body.includes('"$text"')) throw new Error('the body must hold "$text", in single quotes in a shell');
  try {
    JSON.parse(body);
  } catch (error) {
    throw new Error(`the body must be JSON (${(error as Error).message})`);
  }
  const fields = headers.map((header): [string, string] => {
    const [, name, value] = /^([\w-]+):(.*)$/.exec(header) ?? [];
    if (!name || !value) throw new Error('a header must be written as "Name: value"');
    return [name, value];
  });
  const keepsHistory =
    !body.includes('"$history"') && [body, ...headers].some((part) => part.includes('$session'));

  async function send(session: string, { history, text }: Conversation): Promise<string> {
    const typed = history.map(({ role, text }) => ({ role, text }));
    const values = new Map<unknown, unknown>(
      Object.entries({ $text: text, $history: typed, $session: session }),
    );
    const sent = new Headers({ 'content-type': 'application/json' });
    for (const [name, value] of fields) sent.set(name, value.replaceAll('$session', session));
    const response = await fetch(url, {
      method: 'POST',
      headers: sent,
      body: JSON.stringify(JSON.parse(body, (_key, value) => values.get(value) ?? value)),
      // A redirect would take the conversation and the headers to an address that nobody chose.
      redirect: 'manual',
      signal: AbortSignal.timeout(timeoutMs),
    }).catch((error: Error): never => {
      throw new Error(
        `no answer from the bot: ${((error.cause ?? error) as Error).message || error.message}`,
      );
    });
    const answer = await response.text();
    if (!response.ok) throw new Error(`the bot answered with status ${response.status}`);
    if (!response.headers.get('content-type')?.includes('json')) return answer;
    const found = reply.split('.').reduce((value, key) => value?.[key], JSON.parse(answer));
    if (typeof found !== 'string') throw new Error(`the bot's JSON has no string at "${reply}"; see --reply`);
    return found;
  }

  return async (conversation: Conversation): Promise<string> => {
    const session = `review-${randomUUID()}`;
    const earlier = keepsHistory ? conversation.history.filter(({ role }) => role === 'user') : [];
    for (const { text } of earlier) await send(session, { history: [], text });
    return send(session, conversation);
  };
}
