import { LRUCache } from 'lru-cache';
import { checkOptions, FUNCTION, oneOf, type Rule } from '../check-option.js';
import { createRestitch } from '../create-restitch.js';
import type { Decision } from '../decision.js';
import type { Unit } from '../experiments/assignment.js';
import { MAX_TURN_LENGTH } from '../gate.js';
import type { Replies, Session } from '../sessions/session.js';
import { errorName, warnOnce } from '../warn.js';
import type { Adapter, AdapterOptions, HandledTurn, HostTurn, Place } from './adapter.js';
import { type ListMessage, listConversation, withLastTurn } from './message-list.js';
import { asKey, sessionKey } from './session-key.js';

const ignore = async (): Promise<void> => {};
const NO_REPLIES: Replies = { reply: ignore, editReply: ignore, deleteReply: ignore };

const RULES: Record<string, Rule> = {
  replace: oneOf('auto', 'always', 'never'),
  enabled: ['a boolean or a function', (value) => typeof value === 'boolean' || typeof value === 'function'],
  session: FUNCTION,
  user: FUNCTION,
};

/** The host-neutral half of an adapter. `name` is the host's, for decisions and warnings. */
export function createAdapter<Context>(
  name: string,
  options: AdapterOptions<Context> = {},
): Adapter<Context> {
  const { restitch: shared, replace = 'auto', enabled = true, session, user, ...own } = options;
  checkOptions(options, RULES);
  const [stray] =
    Object.entries(own).find(([key, value]) => value !== undefined && key !== 'onWarning') ?? [];
  if (shared && stray)
    throw new TypeError(`"${stray}" has no effect beside "restitch": give it to createRestitch`);
  const restitch = shared ?? createRestitch(own);
  const warn = warnOnce(own.onWarning);
  /** Whose history holds a reply: in a group, one person's turn may edit the answer to another's. */
  const owners = new LRUCache<string, string>({ max: 10_000 });

  function ask(option: string, read: (context: Context) => unknown, context: Context): unknown {
    try {
      const answer = read(context);
      if (!(answer instanceof Promise)) return answer;
      answer.catch(ignore);
      warn(`The ${name} adapter's "${option}" function must return its answer, not a promise.`);
    } catch (error) {
      warn(`The ${name} adapter's "${option}" function threw ${errorName(error)}.`);
    }
    return undefined;
  }

  function isOn(context: Context): boolean {
    return (
      restitch.enabled && Boolean(typeof enabled === 'function' ? ask('enabled', enabled, context) : enabled)
    );
  }

  function unitOf(context: Context, { conversation, sender, group }: Place): Unit {
    const person = sessionKey(sender);
    const hostKey = person ? conversation && `${conversation}/${person}` : !group && conversation;
    return {
      session: asKey(session ? ask('session', session, context) : hostKey),
      user: asKey(user ? ask('user', user, context) : sender),
    };
  }

  function recorder(own: Session, { conversation, sender }: Place): Replies {
    const owner = (id: string): Session => restitch.session(owners.get(`${conversation} ${id}`) ?? own.id);
    const failed = (error: unknown): void => warn(`The ${name} adapter lost a reply to ${errorName(error)}.`);
    return {
      reply(text, options) {
        if (sender && options?.messageId) owners.set(`${conversation} ${options.messageId}`, own.id);
        return own.reply(text, options).catch(failed);
      },
      editReply: (id, text, options) => owner(id).editReply(id, text, options).catch(failed),
      deleteReply: (id) => owner(id).deleteReply(id).catch(failed),
    };
  }

  async function turn(context: Context, hostTurn: HostTurn): Promise<HandledTurn> {
    const { text: typed, history, messageId, parsed, mentions, address } = hostTurn;
    const on = isOn(context);
    const unit = on ? unitOf(context, hostTurn) : {};
    const addressed = address && typed.length <= MAX_TURN_LENGTH && typed.includes(address);
    const text = addressed ? typed.replaceAll(`${address} `, '').replaceAll(address, '').trim() : typed;
    const settings = { messageId, enabled: on, host: { name, replace, parsed, mentions } };
    const own = history || !unit.session ? undefined : restitch.session(unit.session, unit);
    if (on && !history && !own) {
      warn(
        `A turn has no session key and went through as typed. See the ${name} adapter's "session" option.`,
      );
    }
    const decision = await (own?.turn(text, settings) ??
      restitch.restore(
        { history: history ?? [], text },
        { ...settings, ...unit, host: { ...settings.host, sessionless: !history } },
      ));
    const replies = own ? recorder(own, hostTurn) : NO_REPLIES;
    if (!decision.applied) return { ...replies, decision, text: typed };
    if (!addressed) return { ...replies, decision, text: decision.text };
    const trails = typed.trimEnd().endsWith(address);
    return {
      ...replies,
      decision,
      text: trails ? `${decision.text} ${address}` : `${address} ${decision.text}`,
    };
  }

  return {
    restitch,
    warn,
    turn,
    async messages<M extends ListMessage>(
      context: Context,
      messages: readonly M[],
      rest?: Omit<HostTurn, 'text' | 'history'>,
    ): Promise<{ decision: Decision; messages: M[] }> {
      const { decision, text } = await turn(context, { ...rest, ...listConversation(messages) });
      return { decision, messages: decision.applied ? withLastTurn(messages, text) : [...messages] };
    },
    replies(context: Context, place: Place): Replies {
      const id = isOn(context) && unitOf(context, place).session;
      return id ? recorder(restitch.session(id), place) : NO_REPLIES;
    },
  };
}
