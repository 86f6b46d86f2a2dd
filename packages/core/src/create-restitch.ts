import { checkOption, checkOptions, TEXT } from './check-option.js';
import type { Conversation } from './conversation.js';
import type { Decision } from './decision.js';
import { DEFAULT_DEADLINE_MS, modelRestorer } from './engine/model-restorer.js';
import type { Unit } from './experiments/assignment.js';
import { assigner } from './experiments/experiment.js';
import { createOutcome } from './experiments/outcome.js';
import { type Choice, choiceRecorders } from './logs/choice.js';
import { Events } from './logs/events.js';
import { fileLog } from './logs/file-log.js';
import { OPTION_RULES, type RestitchOptions } from './options.js';
import type { Restitch } from './restitch.js';
import { Histories } from './sessions/histories.js';
import { redactor } from './sessions/redactor.js';
import type { ReplyOptions, Session, TurnOptions } from './sessions/session.js';
import { GuardedStore } from './stores/guarded-store.js';
import { memoryStore } from './stores/memory-store.js';
import { Turn } from './turn.js';
import { warnOnce } from './warn.js';

export function createRestitch(options: RestitchOptions = {}): Restitch {
  checkOptions(options, OPTION_RULES);
  const { threshold, deadlineMs = DEFAULT_DEADLINE_MS, experiment, shadow = false } = options;
  const warn = warnOnce(options.onWarning);
  // The store and a flag system get half of the deadline, which leaves the restorer time to answer.
  const assign = experiment && assigner(experiment, deadlineMs / 2, warn);
  const store = new GuardedStore(options.store ?? memoryStore(), deadlineMs / 2, warn);
  const clean = redactor(options.redact, warn);
  const logs = [options.log ?? []].flat().map((log) => (typeof log === 'string' ? fileLog(log) : log));
  const events = new Events(logs, clean, warn);
  const histories = new Histories(store, clean, events);
  const restorer = options.restorer ?? modelRestorer(options);
  const settings = { restorer, threshold, deadlineMs, assign, shadow };
  /** Work outside the sessions' queues that `close` waits for. */
  const pending = new Set<Promise<unknown>>();
  let closing: Promise<void> | undefined;

  const isOn = (turn?: TurnOptions): boolean => restitch.enabled && !closing && turn?.enabled !== false;

  function track<T>(work: Promise<T>): Promise<T> {
    const forget = (): boolean => pending.delete(work);
    pending.add(work);
    work.then(forget, forget);
    return work;
  }

  async function restore(conversation: Conversation, options?: TurnOptions & Unit): Promise<Decision> {
    const turn = new Turn(conversation?.text, options ?? {}, settings);
    if (!isOn(options)) return turn.decide(turn.skip('off'));
    // A copy, since the caller may go on to extend its history before a control turn is looked at.
    const given = Array.isArray(conversation?.history)
      ? { ...conversation, history: [...conversation.history] }
      : conversation;
    const work = async (): Promise<Decision> => {
      await turn.assigned();
      const decision = turn.decide(await turn.findIn(given));
      events.emit(decision, decision.reason === 'invalid-input' ? [] : given.history);
      return decision;
    };
    return turn.answer(() => track(work()));
  }

  async function outcome(about: Unit | Decision, name: string, value: number | boolean = 1): Promise<void> {
    const event = createOutcome(about, name, value);
    if (!isOn()) return;
    // Without the assigned key, the report finds the arm through the decisions that share the other one.
    const assigned = event[experiment?.by ?? 'session'] ? await assign?.(event) : undefined;
    events.emit(assigned ? { ...event, experiment: assigned } : event);
  }

  function choice(event: Choice): void {
    if (Object.values(event.scores).some((score) => typeof score !== 'number' || Number.isNaN(score))) {
      warn('The "score" function of betterReply must return a number.');
    }
    if (isOn()) events.emit(event);
  }

  function session(id: string, { user }: Pick<Unit, 'user'> = {}): Session {
    checkOption('A session id', id, TEXT);
    const record = async (text: string, reply: ReplyOptions, how: 'append' | 'replace'): Promise<void> =>
      isOn() ? histories.reply(id, text, reply, how) : undefined;
    return {
      id,
      async turn(text: string, options?: TurnOptions): Promise<Decision> {
        const unit = { ...options, session: id, user };
        if (!isOn(options) || typeof text !== 'string') return restore({ history: [], text }, unit);
        const turn = new Turn(text, unit, settings);
        return turn.answer(() => histories.turn(id, turn, Boolean(options?.messageId)));
      },
      reply: (text, options = {}) => record(text, options, 'append'),
      editReply: (messageId, text, options) => record(text, { ...options, messageId }, 'replace'),
      deleteReply: (messageId) => histories.reply(id, '', { messageId }, 'replace'),
      history: () => histories.read(id),
      clear: () => histories.clear(id),
      outcome: (name, value) => restitch.outcome({ session: id, user }, name, value),
    };
  }

  async function close(): Promise<void> {
    await Promise.allSettled([...pending, histories.close()]);
    await Promise.all([events.close(), restorer.close?.()]);
  }

  const restitch: Restitch = {
    enabled: options.enabled ?? true,
    decisions$: events.stream,
    get droppedLogLines(): number {
      return events.dropped;
    },
    restore,
    session,
    outcome: (about, name, value) => track(outcome(about, name, value)),
    ready: async () => restorer.ready?.(),
    close: () => (closing ??= close()),
  };
  choiceRecorders.set(restitch, choice);
  return restitch;
}
