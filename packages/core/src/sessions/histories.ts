import { randomUUID } from 'node:crypto';
import { checkOption, type Rule } from '../check-option.js';
import type { Message } from '../conversation.js';
import type { Decision } from '../decision.js';
import type { Events } from '../logs/events.js';
import type { GuardedStore } from '../stores/guarded-store.js';
import type { Entry } from '../stores/store.js';
import type { Turn } from '../turn.js';
import { within } from '../within.js';
import { asksForValue } from './questions.js';
import { lastReply, type Redactor } from './redactor.js';
import type { Asked } from './secrets.js';
import type { ReplyOptions } from './session.js';
import { SessionQueue } from './session-queue.js';

/** Without the history, any number may be a code that the bot asked for. */
const UNKNOWN_REPLY: Asked = { text: '', expects: 'code' };

const STRING: Rule = ['a string', (value) => typeof value === 'string'];

/** Reads and extends the histories of all sessions, each in the order of its calls. */
export class Histories {
  readonly #queue = new SessionQueue();
  readonly #store: GuardedStore;
  readonly #clean: Redactor;
  readonly #events: Events;
  #timeouts = 0;

  constructor(store: GuardedStore, clean: Redactor, events: Events) {
    this.#store = store;
    this.#clean = clean;
    this.#events = events;
  }

  turn(session: string, turn: Turn, redeliverable: boolean): Promise<Decision> {
    const timeouts = this.#queue.isBusy(session) ? this.#timeouts : Infinity;
    return this.#queue.run(session, async (): Promise<Decision> => {
      const [stored] = await Promise.all([this.#store.read(session), turn.assigned()]);
      let seen = stored?.findIndex(({ id }) => id === turn.id) ?? -1;
      const earlier = stored?.[seen];
      if (earlier?.decision?.original === turn.text) return { ...earlier.decision };
      if (earlier && earlier.text !== this.#clean(turn.text, lastAsked(stored.slice(0, seen)))) {
        // Another message under an id that the host has used before.
        turn.id = randomUUID();
        seen = -1;
      }

      const entries = seen < 0 ? stored : stored?.slice(0, seen);
      const asked = entries ? lastAsked(entries) : UNKNOWN_REPLY;
      const history = messagesOf(entries);
      // Behind a hung restorer, each waiting turn would add a whole deadline to the next one's.
      const skipped = entries ? this.#timeouts > timeouts && 'timeout' : 'store-unavailable';
      const finding = skipped ? turn.skip(skipped) : await turn.find(history, asked);
      if (!skipped && finding.reason === 'timeout') this.#timeouts++;
      const decision = turn.decide(finding, entries);
      // The first decision was not kept, since it held redacted text.
      if (seen >= 0) return decision;

      const entry: Entry = { id: turn.id, role: 'user', text: this.#clean(turn.text, asked) };
      if (decision.reason === 'restored') entry.restored = this.#clean(decision.restored);
      const whole = entry.text === turn.text && (entry.restored ?? turn.text) === decision.restored;
      if (redeliverable && whole) entry.decision = { ...decision };
      const waitMs = finding.reason === 'timeout' ? 0 : turn.remainingMs;
      const rival = await within(waitMs, this.#store.append(session, entry), undefined);
      // Another replica got the same message at the same time, and has reported it.
      if (rival) return rival.decision?.original === turn.text ? rival.decision : decision;
      this.#events.emit(decision, history, asked);
      return decision;
    });
  }

  async reply(
    session: string,
    text: string,
    options: ReplyOptions,
    how: 'append' | 'replace',
  ): Promise<void> {
    checkOption('A reply', text, STRING);
    const { messageId, expects = asksForValue(text) ? 'answer' : undefined } = options;
    if (how === 'append' && !text.trim() && !expects) return;
    const id = messageId ? `reply:${messageId}` : randomUUID();
    const entry: Entry = { id, role: 'bot', text: this.#clean(text), ...(expects && { expects }) };
    const busy = this.#queue.isBusy(session);
    const written = this.#queue.run<unknown>(session, () => this.#store[how](session, entry));
    // Its place in the order is safe. Waiting would put a control arm's restoration on the reply's path.
    if (!busy) await written;
  }

  async read(session: string): Promise<Message[]> {
    return messagesOf(await this.#queue.run(session, () => this.#store.read(session)));
  }

  clear(session: string): Promise<void> {
    return this.#queue.run(session, () => this.#store.clear(session));
  }

  async close(): Promise<void> {
    await this.#queue.drain();
    this.#store.close();
  }
}

/** A sign-in card counts until the next turn, even with another reply after it. */
function lastAsked(entries: readonly Entry[]): Asked | undefined {
  const mark = entries.findLast(({ role, expects }) => role === 'user' || expects === 'code');
  return mark?.role === 'bot' ? mark : lastReply(entries);
}

/** Deleted replies, bare cards and blanked codes hold a place in the store but say nothing. */
function messagesOf(entries: readonly Entry[] = []): Message[] {
  return entries
    .filter(({ text }) => text.trim())
    .map(({ role, text, restored }) => (restored ? { role, text, restored } : { role, text }));
}
