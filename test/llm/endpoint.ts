import nock from 'nock';
import type { Conversation } from 'restitch';
import { FOLLOW_UP, PARIS } from '../adapters/scripted-restorer.ts';

export const KEY = 'sk-test-0123456789abcdef';
export const OPTIONS = {
  baseUrl: 'https://llm.test/v1',
  model: 'small',
  apiKey: KEY,
  deadlineMs: 30_000,
  onWarning() {},
};

/** Messages that alternate from the user's, the last being the turn. */
export function talk(...texts: string[]): Conversation {
  const history = texts
    .slice(0, -1)
    .map((text, at) => ({ role: at % 2 ? ('bot' as const) : ('user' as const), text }));
  return { history, text: texts.at(-1) as string };
}
export const WEATHER = talk(PARIS, 'Sunny, 21 °C.', FOLLOW_UP);

export const completion = (content: unknown, finish_reason = 'stop') => ({
  choices: [{ index: 0, message: { role: 'assistant', content }, finish_reason }],
});

export const endpoint = () => nock('https://llm.test').post('/v1/chat/completions');

/** Answers every call as `respond` says, and lists the requests' bodies. */
export function serve(respond: () => nock.ReplyFnResult) {
  const calls: { messages: { role: string; content: string }[]; [field: string]: unknown }[] = [];
  endpoint()
    .reply(async (request: Request) => {
      calls.push((await request.json()) as never);
      return respond();
    })
    .persist();
  return calls;
}
export const saying = (content: string) => serve(() => [200, completion(content)]);
