import type { Message } from '@restitch/core';
import { HAN, isPunctuation, splitWords } from '@restitch/core/model';
import type { Random } from 'random-js';
import type { Row } from '../rows/row.js';

/** `other` is any row of the same file. Undefined where the row has nothing to change. */
type Change = (row: Row, other: Row, random: Random) => Row | undefined;

const asIs: Change = (row) => row;

/** The reference as the turn: the hardest kind of turn to leave alone. */
const completed: Change = (row) => ({ ...row, text: row.restored });

const crossed: Change = (row, other) => ({ ...row, text: other.text });

const unanswered: Change = (row) => ({ ...row, history: row.history.filter(({ role }) => role === 'user') });

/** Another moment of the dialogue. In Chinese chat both sides speak like users. */
const elsewhere: Change = (row, _, random) => {
  const messages: Message[] = [...row.history, { role: 'user', text: row.text }];
  if (row.reply) messages.push({ role: 'bot', text: row.reply });
  const moments = [...messages.entries()].filter(
    ([at, { role, text }]) => at > 0 && at !== row.history.length && (role === 'user' || HAN.test(text)),
  );
  if (moments.length === 0) return undefined;
  const [at, { role: speaker, text }] = random.pick(moments);
  const history = messages
    .slice(0, at)
    .map((message): Message => ({ ...message, role: message.role === speaker ? 'user' : 'bot' }));
  return { ...row, history, text };
};

/** The reference, less some words that the history has. */
const gapped: Change = (row, _, random) => {
  const runs = heardRuns(row.restored, row.history, new Set());
  const text = runs.length > 0 ? row.restored.replace(random.pick(runs), '').replace(/\s+/g, ' ').trim() : '';
  return text ? { ...row, text } : undefined;
};

/** The same conversation about what the other row is about. */
const renamed: Change = (row, other) => {
  const [ours, theirs] = [referent(row), referent(other)];
  if (!ours || !theirs) return undefined;
  const rename = (text: string): string => text.split(ours).join(theirs);
  const history = row.history.map(({ role, text, restored }) => ({
    role,
    text: rename(text),
    restored: restored && rename(restored),
  }));
  return { ...row, history, restored: rename(row.restored) };
};

const FIRST = [asIs, asIs, renamed];
const SECOND = [
  asIs,
  asIs,
  asIs,
  asIs,
  asIs,
  elsewhere,
  elsewhere,
  gapped,
  gapped,
  crossed,
  completed,
  unanswered,
];

/** A new turn made from a row, for a teacher to label: its own reference no longer holds. */
export function improvise(row: Row, other: Row, random: Random): Row {
  const first = random.pick(FIRST)(row, other, random) ?? row;
  return random.pick(SECOND)(first, other, random) ?? first;
}

/** The longest phrase that the reference takes from the history. */
function referent({ history, text, restored }: Row): string | undefined {
  const typed = new Set(splitWords(text).map(({ key }) => key));
  return heardRuns(restored, history, typed).sort((a, b) => b.length - a.length)[0];
}

/** The longest phrases of a text that stand in the history and hold none of the `barred` words. */
function heardRuns(text: string, history: readonly Message[], barred: ReadonlySet<string>): string[] {
  const heard = history.map((message) => message.text).join('\n');
  const runs: string[] = [];
  let from: number | undefined;
  for (const { key, start, end } of splitWords(text)) {
    if (isPunctuation(key) || barred.has(key)) from = undefined;
    else if (from !== undefined && heard.includes(text.slice(from, end)))
      runs[runs.length - 1] = text.slice(from, end);
    else {
      from = heard.includes(text.slice(start, end)) ? start : undefined;
      if (from !== undefined) runs.push(text.slice(start, end));
    }
  }
  return runs.filter((run) => run.length >= (HAN.test(run) ? 2 : 4));
}
