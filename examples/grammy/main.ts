import { Bot } from 'grammy';
import type { BotFullInfo } from 'grammy/types';
import { restitch } from 'restitch/grammy';
import { search } from '../retrieval/help-centre.ts';
import { TURNS } from '../retrieval/turns.ts';

// With --serve and BOT_TOKEN the bot runs on Telegram. Without, it plays one conversation and ends.
const serve = process.argv.includes('--serve');

const bot = new Bot(serve ? (process.env.BOT_TOKEN ?? '') : 'offline');
const followUps = restitch({ deadlineMs: 10_000 });
bot.use(followUps);
bot.on('message:text', (ctx) => ctx.reply(search(ctx.message.text).text));

if (serve) {
  await bot.start();
} else {
  let id = 0;
  bot.botInfo = { id: 1, is_bot: true, username: 'shop_bot' } as BotFullInfo;
  bot.api.config.use(async (_telegram, _method, payload) => {
    console.log(`bot: ${(payload as { text: string }).text}`);
    return { ok: true, result: { message_id: ++id } as never };
  });
  const from = { id: 7, is_bot: false, first_name: 'You' };
  for (const text of TURNS) {
    console.log(`you: ${text}`);
    const message = { message_id: ++id, date: 1, chat: { ...from, type: 'private' as const }, from, text };
    await bot.handleUpdate({ update_id: id, message });
  }
}
await followUps.restitch.close();
