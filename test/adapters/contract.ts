import assert from 'node:assert/strict';
import {
  type AdapterOptions,
  createRestitch,
  type Decision,
  type LogLine,
  type Message,
  memoryStore,
  type Outcome,
  type Restitch,
} from 'restitch';
import { FOLLOW_UP, PARIS, ROME, scriptedRestorer } from './scripted-restorer.ts';
import { until } from './until.ts';

export interface Incoming {
  text: string;
  /** Digits, so that any host can make its id from them. Hosts that carry history pass it as the session. */
  conversation: string;
  /** Digits. Hosts without senders of their own may ignore it. */
  sender: string;
  group: boolean;
  /** Digits, rising. A redelivery repeats them. */
  messageId: string;
  /** The conversation so far as typed, for hosts that carry their own. */
  history: Message[];
}

/** What the bot's handler (or the retriever, or the model) was given. */
export interface Seen {
  text: string;
  decision?: Decision;
}

/** Call it from the host's handler, and send what it returns as the reply. Let what it throws go to the host. */
export type Bot = (seen: Seen) => Promise<string>;

export interface Running {
  /** The instance that the adapter uses. The suite closes it. */
  restitch: Restitch;
  /** Delivers a message and waits for the reply. Rejects if an error reached the host's error handling. */
  send(message: Incoming): Promise<void>;
  stop?(): Promise<void> | void;
}

export interface Host {
  /** Sets up the real framework with the adapter. `options` go over any that the driver sets itself. */
  start(options: AdapterOptions<unknown>, bot: Bot): Running | Promise<Running>;
  /** Each request brings its own history, and nothing is stored. */
  carriesHistory?: boolean;
  /** Several people can share a conversation. */
  groups?: boolean;
  /** A message can be delivered again under the same id. */
  redelivers?: boolean;
  /** False where the handler has no way to read the decision. Default true. */
  showsDecision?: boolean;
}

/** What every adapter must do, checked through its real host. */
export function adapterContract(name: string, host: Host): void {
  describe(`adapter contract: ${name}`, () => {
    const started: Running[] = [];
    afterEach(async () => {
      for (const running of started.splice(0)) {
        await running.stop?.();
        await running.restitch.close();
      }
    });

    async function start(options: AdapterOptions<unknown> = {}, answer: Bot = async () => 'Sunny.') {
      const restorer = scriptedRestorer();
      const warnings: string[] = [];
      const events: (Decision | Outcome)[] = [];
      const seen: Seen[] = [];
      const histories = new Map<string, Message[]>();
      let count = 0;
      let reply = '';
      const defaults = { restorer, deadlineMs: 30_000, onWarning: (text: string) => warnings.push(text) };
      const running = await host.start(
        options.restitch ? options : { ...defaults, ...options },
        async (turn) => {
          seen.push(turn);
          reply = await answer(turn);
          return reply;
        },
      );
      started.push(running);
      running.restitch.decisions$.subscribe((event) => events.push(event));

      async function say(text: string, rest: Partial<Incoming> = {}): Promise<Seen> {
        const message = {
          text,
          conversation: '100',
          sender: '7',
          group: false,
          messageId: `${++count}`,
          ...rest,
        };
        const history = histories.get(message.conversation) ?? [];
        await running.send({ ...message, history });
        histories.set(message.conversation, [
          ...history,
          { role: 'user', text },
          { role: 'bot', text: reply },
        ]);
        return seen.at(-1) as Seen;
      }
      async function followUp(rest: Partial<Incoming> = {}): Promise<Seen> {
        await say(PARIS, rest);
        return say(FOLLOW_UP, rest);
      }
      /** Closing delivers every event. */
      async function decisions(): Promise<Decision[]> {
        await running.restitch.close();
        return events.filter((event) => event.type === 'decision');
      }
      return { say, followUp, decisions, seen, events, warnings, restorer, restitch: running.restitch };
    }

    it('hands the bot a complete turn as typed and a follow-up restored', async () => {
      const bot = await start();
      await bot.followUp();
      assert.deepEqual(
        bot.seen.map(({ text }) => text),
        [PARIS, ROME],
      );
      const [first, second, ...more] = await bot.decisions();
      assert.deepEqual([first?.reason, first?.applied], ['first-turn', false]);
      assert.deepEqual([second?.original, second?.text, second?.applied], [FOLLOW_UP, ROME, true]);
      assert.ok(second?.host);
      assert.deepEqual(more, []);
      if (host.showsDecision !== false)
        assert.deepEqual(
          bot.seen.map(({ decision }) => decision),
          [first, second],
        );
    });

    it("shows the restorer the bot's replies, once each", async () => {
      const bot = await start();
      await bot.followUp();
      assert.deepEqual(bot.restorer.seen.at(-1)?.history, [
        { role: 'user', text: PARIS },
        { role: 'bot', text: 'Sunny.' },
      ]);
    });

    it('keeps conversations apart', async () => {
      const bot = await start();
      await bot.say(PARIS, { conversation: '100' });
      assert.equal((await bot.say(FOLLOW_UP, { conversation: '200' })).text, FOLLOW_UP);
      assert.equal((await bot.say(FOLLOW_UP, { conversation: '100' })).text, ROME);
    });

    it('leaves the text alone with replace: never, and says so', async () => {
      const bot = await start({ replace: 'never' });
      assert.equal((await bot.followUp()).text, FOLLOW_UP);
      const { text, applied, withheld } = (await bot.decisions())[1] as Decision;
      assert.deepEqual({ text, applied, withheld }, { text: ROME, applied: false, withheld: 'never' });
    });

    it('restores a follow-up after "Anything else?"', async () => {
      const bot = await start({}, async () => 'Sunny. Anything else?');
      assert.equal((await bot.followUp()).text, ROME);
    });

    it('replaces a bare answer to a question only where the host carries the history', async () => {
      const bot = await start({ restorer: scriptedRestorer({ eager: true }) }, async () => 'For how many?');
      await bot.say('Book a table');
      assert.equal((await bot.say('four')).text, host.carriesHistory ? 'Book a table four' : 'four');
    });

    it('replaces a bare answer with replace: always', async () => {
      const options = { restorer: scriptedRestorer({ eager: true }), replace: 'always' } as const;
      const bot = await start(options, async () => 'For how many?');
      await bot.say('Book a table');
      assert.equal((await bot.say('four')).text, 'Book a table four');
    });

    it('leaves a command alone', async () => {
      const bot = await start({ restorer: scriptedRestorer({ eager: true }) });
      await bot.say(PARIS);
      assert.equal((await bot.say('/help')).text, '/help');
    });

    it('never shows the restorer a card number', async () => {
      const bot = await start();
      assert.match((await bot.say('Pay with 4111 1111 1111 1111 please')).text, /4111 1111 1111 1111/);
      await bot.say('and the other bill?');
      assert.equal(bot.restorer.seen.at(-1)?.text, 'and the other bill?');
      assert.doesNotMatch(JSON.stringify(bot.restorer.seen), /1111/);
    });

    for (const [how, enabled] of [
      ['for all turns', false],
      ['by a function', () => false],
    ] as const) {
      it(`does no work when switched off ${how}`, async () => {
        const store = { ...memoryStore(), read: () => assert.fail(), append: () => assert.fail() };
        const bot = await start({ enabled, store });
        const { text, decision } = await bot.followUp();
        assert.equal(text, FOLLOW_UP);
        if (host.showsDecision !== false) assert.equal(decision?.reason, 'off');
        assert.deepEqual([bot.restorer.seen, await bot.decisions(), bot.warnings], [[], [], []]);
      });
    }

    it('can be switched off and on while it runs', async () => {
      const bot = await start();
      await bot.say(PARIS);
      bot.restitch.enabled = false;
      assert.equal((await bot.say('and in Oslo?')).text, 'and in Oslo?');
      bot.restitch.enabled = true;
      assert.equal((await bot.say(FOLLOW_UP)).text, ROME);
    });

    it('lets the original through when the restorer throws or hangs', async () => {
      const failures = {
        error: () => Promise.reject(new Error('broken')),
        timeout: () => new Promise<never>(() => {}),
      };
      for (const [reason, restore] of Object.entries(failures)) {
        const bot = await start({ restorer: { restore }, deadlineMs: reason === 'timeout' ? 20 : 30_000 });
        assert.equal((await bot.followUp()).text, FOLLOW_UP);
        assert.equal((await bot.decisions())[1]?.reason, reason);
      }
    });

    it('survives a subscriber that throws', async () => {
      const bot = await start();
      bot.restitch.decisions$.subscribe(() => assert.fail());
      assert.equal((await bot.followUp()).text, ROME);
      assert.equal((await bot.decisions()).length, 2);
    });

    it("lets the bot's own error reach the host", async () => {
      const bot = await start({}, () => Promise.reject(new Error('the bot broke')));
      await assert.rejects(bot.say(PARIS));
      assert.equal(bot.seen.length, 1);
    });

    it('uses an instance that it is given', async () => {
      const restitch = createRestitch({ restorer: scriptedRestorer(), deadlineMs: 30_000 });
      const bot = await start({ restitch });
      assert.equal(bot.restitch, restitch);
      assert.equal((await bot.followUp()).text, ROME);
    });

    it('rejects a bad option when it is set up', async () => {
      await assert.rejects(start({ replace: 'sometimes' as never }), /replace must be/);
    });

    for (const [share, arm, text] of [
      [0, 'control', FOLLOW_UP],
      [1, 'restored', ROME],
    ] as const) {
      it(`gives the ${arm} arm its text, and logs the restoration and an outcome`, async () => {
        const lines: LogLine[] = [];
        const log = { write: (batch: readonly LogLine[]) => void lines.push(...batch) };
        const bot = await start({ experiment: { name: 'trial', share }, log });
        assert.equal((await bot.followUp()).text, text);
        await until(() => bot.events.length === 2);
        await bot.restitch.outcome(bot.events[1] as Decision, 'resolved');
        const decision = (await bot.decisions())[1];
        assert.deepEqual([decision?.restored, decision?.text, decision?.experiment?.arm], [ROME, text, arm]);
        const units = lines.map(
          (line) => line.type !== 'dropped' && `${line.session} ${line.experiment?.arm}`,
        );
        assert.deepEqual(
          lines.map(({ type }) => type),
          ['decision', 'decision', 'outcome'],
        );
        assert.equal(new Set(units).size, 1);
      });
    }

    it('assigns arms by user through a flag function', async () => {
      const arm = ({ user }: { user?: string }) => user === 'ada';
      const bot = await start({ experiment: { name: 'trial', by: 'user', arm }, user: () => 'ada' });
      assert.equal((await bot.followUp()).text, ROME);
    });

    it('changes nothing in shadow mode, and logs what it would have done', async () => {
      const bot = await start({ shadow: true });
      assert.equal((await bot.followUp()).text, FOLLOW_UP);
      const decision = (await bot.decisions())[1];
      assert.deepEqual([decision?.restored, decision?.withheld], [ROME, 'shadow']);
    });

    if (host.carriesHistory) {
      it('needs no session, and stores nothing', async () => {
        const store = { ...memoryStore(), append: () => assert.fail() };
        const bot = await start({ session: () => undefined, store });
        assert.equal((await bot.followUp()).text, ROME);
        assert.deepEqual(bot.warnings, []);
      });
    } else {
      it('passes turns without a session through, with a reason and one warning', async () => {
        const bot = await start({ session: () => undefined });
        assert.equal((await bot.followUp()).text, FOLLOW_UP);
        assert.deepEqual(
          (await bot.decisions()).map(({ reason }) => reason),
          ['no-session', 'no-session'],
        );
        assert.equal(bot.warnings.length, 1);
      });

      it('lets the original through when the store or the session function fails', async () => {
        const store = { ...memoryStore(), read: () => Promise.reject(new Error('down')) };
        for (const options of [{ store }, { session: () => assert.fail() }]) {
          assert.equal((await (await start(options)).followUp()).text, FOLLOW_UP);
        }
      });

      it('holds no lock while the bot works', async () => {
        const bot = await start({}, async ({ text }) => {
          if (text === PARIS) await until(() => bot.seen.length === 2);
          return 'Sunny.';
        });
        const slow = bot.say(PARIS);
        await until(() => bot.seen.length === 1);
        assert.equal((await bot.say(FOLLOW_UP)).text, ROME);
        await slow;
      });
    }

    if (host.groups) {
      it('keeps the people in a group apart, with their replies', async () => {
        const bot = await start({}, async ({ text }) => `About: ${text}`);
        await bot.say(PARIS, { group: true, sender: '1' });
        assert.equal((await bot.say('and in Oslo?', { group: true, sender: '2' })).text, 'and in Oslo?');
        assert.equal((await bot.say(FOLLOW_UP, { group: true, sender: '1' })).text, ROME);
        assert.deepEqual(
          bot.restorer.seen.at(-1)?.history.map(({ text }) => text),
          [PARIS, `About: ${PARIS}`],
        );
      });
    }

    if (host.redelivers) {
      it('gives a redelivered message its first decision, with no second entry or event', async () => {
        const bot = await start();
        await bot.say(PARIS);
        const first = await bot.say(FOLLOW_UP, { messageId: '50' });
        assert.deepEqual(await bot.say(FOLLOW_UP, { messageId: '50' }), first);
        await bot.say('and in Oslo?', { messageId: '51' });
        const turns = bot.restorer.seen.at(-1)?.history.filter(({ role }) => role === 'user');
        assert.deepEqual(
          turns?.map(({ text }) => text),
          [PARIS, FOLLOW_UP],
        );
        assert.equal((await bot.decisions()).length, 3);
      });
    }
  });
}
