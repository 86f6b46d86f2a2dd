import type { Conversation, Decline, Message, Proposal, RestoreContext, Restorer } from '@restitch/core';
import { type Encoder, loadEncoder } from './encoder.js';
import { readFolder } from './folder.js';
import type { GuardedPhrase } from './model.js';
import { type Match, turnMatcher } from './turn-matcher.js';

export interface PhrasebookOptions {
  /** The least confidence to answer with, from 0 to 1. Default 0.5. With 0, no turn is declined. */
  threshold?: number;
  /**
   * With true, only a phrase that the bot sent, as it stands or translated, is context for the next turn: send it once
   * it is confirmed. Default false: a turn that was matched is context too.
   */
  confirm?: boolean;
  /** An encoder, its hub name or its folder. Default: the one that the phrasebook was built with, if any. */
  encoder?: string | Encoder;
}

export interface MatchOptions {
  /** The messages before the turn, oldest first. Default: none. */
  history?: readonly Message[];
  /** Default: the phrasebook's. */
  threshold?: number;
}

/** A conversation in which a person confirms each sentence. */
export interface Interview {
  /** Matches a turn after the last confirmed phrase. */
  ask(text: string): Promise<Match>;
  /** Makes a phrase the context of later turns, and returns its translations. */
  confirm(phrase: string): Readonly<Record<string, string>>;
}

export interface Phrasebook extends Restorer {
  /** The core sentences, or the intents. */
  readonly phrases: readonly string[];
  match(text: string, options?: MatchOptions): Promise<Match>;
  interview(): Interview;
  close(): Promise<void>;
}

const DEFAULT_THRESHOLD = 0.5;
/** How many earlier turns are matched again to find the context. */
const MAX_REPLAYED = 4;

function checked(threshold: number): number {
  if (typeof threshold === 'number' && threshold >= 0 && threshold <= 1) return threshold;
  throw new RangeError(`threshold must be a number from 0 to 1, not ${threshold}`);
}

/** Loads a folder that `buildPhrasebook` or `restitch phrasebook build` wrote. */
export async function loadPhrasebook(folder: string, options: PhrasebookOptions = {}): Promise<Phrasebook> {
  const ownThreshold = checked(options.threshold ?? DEFAULT_THRESHOLD);
  const { model, version } = await readFolder(folder);
  const wanted = model.encoder === undefined ? undefined : (options.encoder ?? model.encoder);
  const encoder = typeof wanted === 'string' ? await loadEncoder(wanted) : wanted;
  const dimensions = (await encoder?.encode(['a']))?.[0]?.length ?? 0;
  if (dimensions !== model.phraseBlend.dimensions) {
    throw new Error(
      `${folder} was built with the encoder "${model.encoder}", whose vectors are not those of "${encoder?.name}"`,
    );
  }

  // Only a phrasebook with networks loads their code and ONNX Runtime.
  const networks =
    model.networks &&
    (await (await import('./networks/network-scorer.js')).networkScorer(model.networks, model.phrases));
  const matchTurn = turnMatcher(model, encoder, networks?.score);
  const byText = new Map(model.phrases.map((phrase) => [phrase.text, phrase]));
  const bySent = new Map([
    ...model.phrases.flatMap((phrase) =>
      Object.values(phrase.translations).map((text) => [text, phrase] as const),
    ),
    ...byText,
  ]);

  /** The last phrase of a history. Turns after it that were never restored, as in a log, are matched in order. */
  async function contextOf(
    history: readonly Message[],
    threshold: number,
  ): Promise<GuardedPhrase | undefined> {
    let context: GuardedPhrase | undefined;
    const open: string[] = [];
    for (let at = history.length - 1; at >= 0 && !context && open.length < MAX_REPLAYED; at--) {
      const { role, text, restored = text } = history[at]!;
      if (role === 'bot') context = bySent.get(text.trim());
      else if (!options.confirm) {
        context = byText.get(restored);
        if (!context) open.unshift(restored ?? text);
      }
    }
    for (const text of open) {
      const { phrase } = await matchTurn(text, context, threshold);
      if (phrase !== null) context = byText.get(phrase);
    }
    return context;
  }

  async function match(
    text: string,
    { history = [], threshold = ownThreshold }: MatchOptions = {},
  ): Promise<Match> {
    if (typeof text !== 'string') throw new TypeError('the text to match must be a string');
    return matchTurn(text, await contextOf(history, checked(threshold) || DEFAULT_THRESHOLD), threshold);
  }

  return {
    phrases: [...byText.keys()],
    match,
    interview(): Interview {
      let history: Message[] = [];
      return {
        ask: (text) => match(text, { history }),
        confirm(phrase: string): Readonly<Record<string, string>> {
          const confirmed = byText.get(phrase);
          if (!confirmed) throw new RangeError(`"${phrase}" is not in the phrasebook`);
          history = [{ role: 'bot', text: phrase }];
          return confirmed.translations;
        },
      };
    },
    async restore(
      { history, text }: Conversation,
      { threshold = ownThreshold }: RestoreContext = {},
    ): Promise<Proposal | Decline> {
      const { reason, candidates } = await match(text, { history, threshold });
      const facts = { model: { name: model.name, version }, language: model.language };
      if (reason !== 'matched') return { declined: reason, ...facts };
      const { phrase, confidence } = candidates[0]!;
      return { restored: phrase, confidence, threshold, approved: true, ...facts };
    },
    async close(): Promise<void> {
      await networks?.close();
      if (typeof wanted === 'string') await encoder?.close?.();
    },
  };
}
