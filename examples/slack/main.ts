import { App } from '@slack/bolt';
import { restitch } from 'restitch/slack';
import { search } from '../retrieval/help-centre.ts';
import { TURNS } from '../retrieval/turns.ts';
import { offline, sendDirect } from './offline.ts';

// With --serve, SLACK_BOT_TOKEN and SLACK_APP_TOKEN the bot runs on Slack. Without, it plays one conversation.
const serve = process.argv.includes('--serve');
const { SLACK_BOT_TOKEN: token, SLACK_APP_TOKEN: appToken } = process.env;

const app = new App(
  serve ? { token, appToken, socketMode: true } : offline((text) => console.log(`bot: ${text}`)),
);
const followUps = restitch(app, { deadlineMs: 10_000 });
app.message(async ({ message, say }) => {
  if (!message.subtype) await say(search(message.text ?? '').text);
});

if (serve) {
  await app.start();
} else {
  for (const text of TURNS) {
    console.log(`you: ${text}`);
    await sendDirect(app, text);
  }
  await followUps.close();
}
