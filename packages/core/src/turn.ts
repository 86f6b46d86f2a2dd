import { createHash, randomUUID } from 'node:crypto';
import { type Conversation, conversationFault, type Message } from './conversation.js';
import type { Decision, Finding, PassiveReason, Reason } from './decision.js';
import type { Assignment, Unit } from './experiments/assignment.js';
import type { Assign } from './experiments/experiment.js';
import { MAX_TURN_LENGTH } from './gate.js';
import { type JudgeSettings, judge } from './judge.js';
import { cleanHistory, lastReply, withoutSecrets } from './sessions/redactor.js';
import { type Asked, blankSecrets } from './sessions/secrets.js';
import type { TurnOptions } from './sessions/session.js';
import { withheld } from './sessions/withheld.js';
import type { Entry } from './stores/store.js';
import { leftAlone } from './verdict.js';

export interface TurnSettings extends JudgeSettings {
  assign?: Assign;
  shadow: boolean;
}

/** One turn on its way to a decision. */
export class Turn {
  id: string;
  readonly text: string;
  readonly #time = Date.now();
  readonly #started = performance.now();
  readonly #options: TurnOptions & Unit;
  readonly #settings: TurnSettings;
  #experiment?: Assignment;
  #passive?: PassiveReason;
  #assigning?: Promise<void>;

  constructor(text: unknown, options: TurnOptions & Unit, settings: TurnSettings) {
    const { session, messageId } = options;
    // Every replica gives a redelivered message the same id, so copies in merged logs can be dropped.
    this.id =
      session && messageId
        ? createHash('sha256').update(`${session}\n${messageId}`).digest('base64url').slice(0, 22)
        : randomUUID();
    this.text = typeof text === 'string' ? text : '';
    this.#options = options;
    this.#settings = settings;
  }

  /** What is left of the deadline. Waiting for the arm, for earlier turns and for the store all count. */
  get remainingMs(): number {
    const { restorer, deadlineMs } = this.#settings;
    return Math.max(0, (restorer.deadlineMs ?? deadlineMs) - (performance.now() - this.#started));
  }

  /** Runs `work` to its decision, but where the bot gets the original anyway, answers without waiting for it. */
  async answer(work: () => Promise<Decision>): Promise<Decision> {
    const { assign, shadow } = this.#settings;
    if (!assign && !shadow) return work();
    this.#assigning = Promise.resolve(assign?.(this.#options)).then((experiment) => {
      this.#experiment = experiment;
      if (shadow) this.#passive = 'shadow';
      else if (experiment?.arm !== 'restored') this.#passive = experiment ? 'control' : 'unassigned';
    });
    const decided = work();
    await this.#assigning;
    return this.#passive ? this.decide(this.skip(this.#passive)) : decided;
  }

  /** Waits for the arm and, if the bot needs no restoration, lets the bot go first. */
  async assigned(): Promise<void> {
    await this.#assigning;
    if (this.#passive) await new Promise(setImmediate);
  }

  skip(reason: Reason, detail?: string): Finding {
    return { ...leftAlone(this.text, 'complete', detail), reason };
  }

  /** Restores the turn from a history that is already free of secrets. */
  async find(history: readonly Message[], asked: Asked | undefined): Promise<Finding> {
    const { text } = this;
    // Nothing is gained by rewriting a code that a sign-in is waiting for, or by showing it to a restorer.
    if (text.length <= MAX_TURN_LENGTH && blankSecrets(text, asked) !== text) return this.skip('sensitive');
    return judge({ history, text }, this.#settings, performance.now() - this.#started);
  }

  /** The same for a history from the caller, which is checked and cleaned first. */
  async findIn(conversation: Conversation): Promise<Finding> {
    if (this.#options.host?.sessionless) return this.skip('no-session');
    const fault = conversationFault(conversation);
    if (fault) return this.skip('invalid-input', fault);
    const history = cleanHistory(conversation.history, withoutSecrets);
    return this.find(history, lastReply(history));
  }

  /** `entries` are the stored messages before the turn, which tell what the bot is waiting for. */
  decide(finding: Finding, entries: readonly Entry[] = []): Decision {
    const { session, user, host } = this.#options;
    const restored = finding.reason === 'restored';
    const held = restored ? (this.#passive ?? (host && withheld(finding, host, entries))) : undefined;
    const decision: Decision = {
      type: 'decision',
      id: this.id,
      time: this.#time,
      ...finding,
      text: this.#passive ? finding.original : finding.restored,
      applied: restored && !held,
      ms: performance.now() - this.#started,
    };
    if (held) decision.withheld = held;
    if (session) decision.session = session;
    if (user) decision.user = user;
    if (host) decision.host = host.name;
    if (this.#experiment) decision.experiment = this.#experiment;
    return decision;
  }
}
