import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { type Activity, CloudAdapter, ConfigurationBotFrameworkAuthentication } from 'botbuilder';
import express from 'express';
import { restitch } from 'restitch/botframework';
import { weatherBot } from './weather-bot.ts';

// With --serve the bot stays up for the Bot Framework Emulator. Without, it plays one conversation and ends.
const serve = process.argv.includes('--serve');

const bot = weatherBot();
const adapter = new CloudAdapter(new ConfigurationBotFrameworkAuthentication({}));
adapter.use(restitch({ deadlineMs: 10_000 }));

const server = express()
  .post('/api/messages', express.json(), (request, response) =>
    adapter.process(request, response, (context) => bot.run(context)),
  )
  .listen(serve ? 3978 : 0, '127.0.0.1');
await once(server, 'listening');
const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

async function say(text: string): Promise<void> {
  const response = await fetch(`${origin}/api/messages`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({
      type: 'message',
      text,
      channelId: 'emulator',
      serviceUrl: origin,
      deliveryMode: 'expectReplies',
      conversation: { id: 'demo' },
      from: { id: 'user' },
      recipient: { id: 'bot' },
    }),
  });
  const { activities } = (await response.json()) as { activities: Activity[] };
  console.log(`you: ${text}\nbot: ${activities[0]?.text}`);
}

if (serve) {
  console.log(`Open ${origin}/api/messages in the Bot Framework Emulator.`);
} else {
  for (const text of ["What's the weather in Paris?", 'and in Rome?', 'what about Oslo?']) await say(text);
  server.close();
}
