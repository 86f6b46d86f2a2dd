import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { Bot, InlineKeyboard, Keyboard } from 'grammy';
import nock from 'nock';
import { type GrammyOptions, type RestitchFlavor, restitch } from 'restitch/grammy';
import { adapterContract } from './contract.ts';
import { mockNetwork } from './mock-network.ts';
import { FOLLOW_UP, PARIS, ROME, scriptedRestorer } from './scripted-restorer.ts';

const ME = { id: 1000, is_bot: true, username: 'weather_bot' };
const GROUP = { id: -100, type: 'supergroup' };
let lastId = 5000;

/** A real bot, with Telegram's server behind nock. It refuses to send "fail". */
function telegramBot(options: GrammyOptions) {
  nock('https://telegram.test')
    .persist()
    .post(/./)
    .reply(async (request: Request) => {
      const {
        text,
        caption,
        ephemeral_message_parameters: ephemeral,
      } = (await request.json()) as Record<string, string>;
      if (text === 'fail') return [403, { ok: false, error_code: 403, description: 'Forbidden' }];
      return [
        200,
        {
          ok: true,
          result: { message_id: ephemeral ? 0 : ++lastId, text: text?.replace(/<\/?b>/g, ''), caption },
        },
      ];
    });
  const client = { apiRoot: 'https://telegram.test', canUseWebhookReply: () => true };
  const bot = new Bot<RestitchFlavor>('1000:token', { botInfo: ME as never, client });
  const middleware = restitch(options);
  bot.use(middleware);
  return { bot, instance: middleware.restitch };
}

const update = (fields: object) =>
  ({
    update_id: ++lastId,
    message: { message_id: lastId, date: 1, chat: { id: 7, type: 'private' }, from: { id: 7 }, ...fields },
  }) as never;

describe('restitch/grammy', () => {
  mockNetwork();

  adapterContract('grammY', {
    groups: true,
    redelivers: true,
    start(options, answer) {
      const { bot, instance } = telegramBot(options);
      bot.on('message:text', async (ctx) =>
        ctx.reply(await answer({ text: ctx.message.text, decision: ctx.restitch })),
      );
      return {
        restitch: instance,
        send: ({ text, conversation, sender, group, messageId }) =>
          bot.handleUpdate(
            update({
              text,
              message_id: Number(messageId),
              chat: { id: Number(conversation), type: group ? 'supergroup' : 'private' },
              from: { id: Number(sender) },
            }),
          ),
      };
    },
  });

  function start(options: GrammyOptions = {}) {
    const restorer = scriptedRestorer({ eager: true });
    const { bot } = telegramBot({ restorer, deadlineMs: 30_000, onWarning() {}, ...options });
    let handler: (ctx: RestitchFlavor) => unknown;
    let seen: RestitchFlavor;
    bot.use((ctx) => {
      seen = ctx;
      return handler(ctx);
    });
    async function deliver(incoming: object, then: typeof handler = () => {}, envelope?: object) {
      handler = then;
      await bot.handleUpdate(incoming as never, envelope);
      return seen;
    }
    const say = (text: string, fields: object = {}, then?: typeof handler) =>
      deliver(update({ text, ...fields }), then);
    async function history(fields: object = {}) {
      await say('what else is there?', fields);
      return restorer.seen.at(-1)?.history.map(({ text }) => text);
    }
    return { deliver, say, history };
  }
  const entity = (type: string, text: string, part: string) => ({
    type,
    offset: text.lastIndexOf(part),
    length: part.length,
  });
  const covered = (ctx: RestitchFlavor) =>
    ctx.entities().map(({ type, offset, text }) => [type, offset, text]);

  it('moves entities with their text, in UTF-16 units, and keeps the mention of the bot first', async () => {
    const { say } = start();
    await say('🌦 Rome or weather in Paris?');
    const text = '@Weather_Bot and in 🇮🇹 Rome with @ann?';
    const entities = [
      entity('mention', text, '@Weather_Bot'),
      entity('bold', text, 'and'),
      entity('text_link', text, 'Rome'),
      entity('mention', text, '@ann'),
    ];
    const ctx = await say(text, { entities });
    const restored = '@Weather_Bot 🌦 Rome or weather in 🇮🇹 Rome with @ann?';
    assert.equal(ctx.message?.text, restored);
    assert.deepEqual(covered(ctx), [
      ['mention', 0, '@Weather_Bot'],
      ['text_link', restored.lastIndexOf('Rome'), 'Rome'],
      ['mention', restored.indexOf('@ann'), '@ann'],
    ]);
  });

  it('keeps any entity on its own characters when words are put before the turn', async () => {
    const word = fc.constantFrom('a', 'ab', '😀', 'é', '天');
    const cases = fc.tuple(fc.array(word, { maxLength: 3 }), word, fc.array(word, { maxLength: 3 }));
    const restore = async ({ text }) => ({ restored: `a ab 😀 é 天 ${text}`, confidence: 1, approved: true });
    const { say } = start({ restorer: { restore } });
    await fc.assert(
      fc.asyncProperty(cases, async ([before, marked, after]) => {
        const head = ['go', ...before, ''].join(' ');
        const ctx = await say([head + marked, ...after].join(' '), {
          entities: [{ type: 'code', offset: head.length, length: marked.length }],
        });
        assert.deepEqual(covered(ctx), [['code', 'a ab 😀 é 天 '.length + head.length, marked]]);
      }),
      { seed: 1, numRuns: 50 },
    );
  });

  it('withholds a rewrite that would lose a mention or a link', async () => {
    const { say } = start({ restorer: { restore: async () => ({ restored: 'Call Bob', confidence: 1 }) } });
    const ctx = await say('and ann', { entities: [entity('text_mention', 'and ann', 'ann')] });
    assert.deepEqual([ctx.message?.text, ctx.restitch?.withheld], ['and ann', 'mention']);
  });

  it("does not cut a mention that starts with the bot's name", async () => {
    const { say } = start();
    await say(PARIS);
    const text = '@weather_bot ask @weather_bot_team';
    const entities = [
      { type: 'mention', offset: 0, length: 12 },
      entity('mention', text, '@weather_bot_team'),
    ];
    assert.deepEqual(
      (await say(text, { entities })).entities().map(({ text }) => text),
      ['@weather_bot', '@weather_bot_team'],
    );
  });

  it('leaves commands and their arguments to grammY', async () => {
    const { say } = start({ replace: 'auto' });
    await say(PARIS);
    for (const command of ['/weather@weather_bot', '/7days']) {
      const ctx = await say(`${command} and in Rome?`, {
        entities: [{ type: 'bot_command', offset: 0, length: command.length }],
      });
      assert.ok(ctx.hasCommand(['weather', '7days']));
      assert.equal(ctx.match, FOLLOW_UP);
    }
  });

  it('restores a caption, and leaves the update that it was given alone', async () => {
    const { say, deliver } = start();
    await say(PARIS);
    const photo = update({
      photo: [],
      caption: FOLLOW_UP,
      caption_entities: [entity('bold', FOLLOW_UP, 'Rome')],
    });
    const before = structuredClone(photo);
    const ctx = await deliver(photo);
    assert.deepEqual([ctx.message?.caption, covered(ctx), photo], [ROME, [['bold', 22, 'Rome']], before]);
  });

  it('takes no edit, forward, channel post or inline query for a turn', async () => {
    const { say, deliver, history } = start();
    await say(PARIS);
    const { message } = update({ text: FOLLOW_UP });
    for (const other of [
      { edited_message: message },
      { channel_post: message },
      { inline_query: { query: FOLLOW_UP, from: { id: 7 } } },
    ]) {
      assert.equal((await deliver({ update_id: 1, ...other })).restitch, undefined);
    }
    assert.equal(
      (await say(FOLLOW_UP, { forward_origin: { type: 'hidden_user' } })).message?.text,
      FOLLOW_UP,
    );
    assert.deepEqual(await history(), [PARIS]);
  });

  it('keeps forum topics and comment threads apart', async () => {
    for (const is_topic_message of [true, undefined]) {
      const { say, history } = start();
      const inThread = (message_thread_id: number) => ({ chat: GROUP, message_thread_id, is_topic_message });
      await say(PARIS, inThread(1), (ctx) => ctx.reply('Sunny.'));
      assert.deepEqual([await history(inThread(2)), await history({ chat: GROUP })], [[], []]);
      assert.deepEqual(await history(inThread(1)), [PARIS, 'Sunny.']);
    }
  });

  it("follows a reply to the bot in a supergroup, though Telegram gives it a thread's id", async () => {
    const { say } = start();
    await say(PARIS, { chat: GROUP }, (ctx) => ctx.reply('Sunny.'));
    assert.equal((await say(FOLLOW_UP, { chat: GROUP, message_thread_id: lastId })).message?.text, ROME);
  });

  it('gives anonymous admins no shared session', async () => {
    const ctx = await start().say(PARIS, { chat: GROUP, sender_chat: GROUP, from: { id: 1087968824 } });
    assert.equal(ctx.restitch?.reason, 'no-session');
  });

  it('records sends, edits and deletions, but not typing, failures or other chats', async () => {
    const { say, history } = start();
    await say(PARIS, {}, async (ctx) => {
      await ctx.replyWithChatAction('typing');
      await ctx.api.sendMessageDraft(7, 1, 'Sun');
      const [waiting, mistake] = [await ctx.reply('One moment'), await ctx.reply('Snow.')];
      await ctx.api.editMessageText(7, waiting.message_id, '<b>Sunny.</b>', { parse_mode: 'HTML' });
      await ctx.api.deleteMessage(7, mistake.message_id);
      await ctx.replyWithPhoto('file-id', { caption: 'The map' });
      await ctx.api.sendMessage(99, 'A note for the admin');
      await assert.rejects(ctx.reply('fail'), /Forbidden/);
    });
    assert.deepEqual(await history(), [PARIS, 'Sunny.', 'The map']);
  });

  it('tells ephemeral messages apart, though they all have the id 0', async () => {
    const { say, history } = start();
    const ephemeral_message_parameters = { receiver_user_id: 7 };
    for (const reply of ['Sunny.', 'Still sunny.']) {
      await say(PARIS, { chat: GROUP, message_id: 0 }, (ctx) =>
        ctx.reply(reply, { ephemeral_message_parameters }),
      );
    }
    assert.deepEqual(await history({ chat: GROUP }), [PARIS, 'Sunny.', PARIS, 'Still sunny.']);
  });

  it('records a webhook reply, and a reply to a button press', async () => {
    const { deliver, history } = start();
    const first = update({ text: PARIS });
    await deliver(first, (ctx) => ctx.reply('Sunny.'), { send() {} });
    const callback_query = { from: { id: 7 }, data: 'more', message: { ...first.message, from: ME } };
    await deliver({ update_id: 1, callback_query }, (ctx) => ctx.reply('Windy too.'));
    assert.deepEqual(await history(), [PARIS, 'Sunny.', 'Windy too.']);
  });

  it('leaves the answer to a keyboard or a forced reply as typed, but not a turn after inline buttons', async () => {
    const markups = [
      new Keyboard().text('Rome'),
      { force_reply: true } as const,
      new InlineKeyboard().text('👍'),
    ];
    const texts = [];
    for (const reply_markup of markups) {
      const { say } = start();
      await say(PARIS, {}, (ctx) => ctx.reply('Sunny.', { reply_markup }));
      texts.push((await say(FOLLOW_UP)).message?.text);
    }
    assert.deepEqual(texts, [FOLLOW_UP, FOLLOW_UP, ROME]);
  });

  it('leaves a button of a keyboard that is still on screen to `hears`', async () => {
    const { say } = start();
    await say('Hello', {}, (ctx) => ctx.reply('Hi.', { reply_markup: new Keyboard().text('How to pay?') }));
    await say(PARIS, {}, (ctx) => ctx.reply('Sunny.'));
    assert.ok((await say('How to pay?')).hasText('How to pay?'));
  });
});
