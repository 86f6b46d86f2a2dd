import type { App, AppOptions } from '@slack/bolt';

let clock = 0;

/** Options that put a function in Slack's place. `onPost` hears what the bot posts. */
export function offline(onPost: (text: string | null) => void): AppOptions {
  async function slack(_url: unknown, request?: { body?: unknown }): Promise<Response> {
    const sent = new URLSearchParams(String(request?.body));
    onPost(sent.get('text'));
    return Response.json({ ok: true, channel: sent.get('channel'), ts: `${++clock}.0` });
  }
  return {
    authorize: async () => ({ botToken: 'offline', botUserId: 'U0' }),
    receiver: {
      init: (): void => {},
      start: async (): Promise<void> => {},
      stop: async (): Promise<void> => {},
    },
    clientOptions: { fetch: slack },
  };
}

/** Hands the app a direct message, as Slack would. */
export function sendDirect(app: App, text: string, channel = 'D1'): Promise<void> {
  const event = { type: 'message', channel, channel_type: 'im', user: 'U7', ts: `${++clock}.0`, text };
  return app.processEvent({
    body: { type: 'event_callback', team_id: 'T1', event },
    ack: async (): Promise<void> => {},
  });
}
