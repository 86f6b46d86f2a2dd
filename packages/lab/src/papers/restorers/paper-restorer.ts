import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Conversation, Decline, Proposal, Restorer } from '@restitch/core';
import { HAN, isPunctuation, splitWords } from '@restitch/core/model';
import { sameWords } from '../../scores/tokens.js';
import { Seq2Seq } from '../seq2seq/seq2seq.js';
import { pick } from './picks.js';
import { sourceTokens, withPicks } from './source-tokens.js';

export const RESTORER_FILE = 'restorer.json';
export const RESTORER_FORMAT = 1;
const BEAM = 5;

/** A restorer from a folder that `trainRestorers` wrote. Only PAC asks `picker`; `close` closes it too. */
export async function paperRestorer(folder: string, picker: Restorer): Promise<Restorer> {
  const file = join(folder, RESTORER_FILE);
  const { format, kind } = JSON.parse(readFileSync(file, 'utf8'));
  if (format !== RESTORER_FORMAT) {
    throw new Error(`${file} has format ${format}, and this version reads format ${RESTORER_FORMAT}`);
  }
  const network = await Seq2Seq.load(folder);
  const model = { name: kind, version: String(format) };
  return {
    async restore(conversation: Conversation): Promise<Proposal | Decline> {
      if (conversation.history.length === 0) return { declined: 'first-turn' };
      const plain = sourceTokens(conversation);
      if (!plain) return { declined: 'too-long', model };
      const source = kind === 'pac' ? withPicks(plain, await pick(picker, conversation)) : plain;
      const [best] = await network.search(source, { beam: BEAM, best: 1, maxLength: source.length });
      if (!best) return { declined: 'unsure', model };
      const restored = spell(best.tokens, conversation);
      const confidence = Math.exp(best.logProbability);
      return sameWords(restored, conversation.text)
        ? { declined: 'complete', confidence, model }
        : { restored, confidence, model };
    },
    async ready(): Promise<void> {
      if (kind === 'pac') await picker.ready?.();
    },
    async close(): Promise<void> {
      await Promise.all([network.close(), picker.close?.()]);
    },
  };
}

/** Gives each word the letter case that the conversation last gave it, and puts spaces between Latin ones. */
function spell(tokens: string[], { history, text }: Conversation): string {
  const said = [...history.map((message) => message.restored ?? message.text), text].flatMap(splitWords);
  const cased = new Map(said.map((word) => [word.key, word.text]));
  const spaced = (token = ''): boolean => !isPunctuation(token) && !HAN.test(token);
  return tokens
    .map((token, at) => (spaced(tokens[at - 1]) && spaced(token) ? ' ' : '') + (cased.get(token) ?? token))
    .join('');
}
