import type { Random } from 'random-js';
import type { Row } from '../../rows/row.js';
import type { ChineseDialogue } from './chinese-dialogue.js';
import { historyBefore } from './history-before.js';
import { type Phrase, repeatedPhrases } from './repeated-phrases.js';

export interface DeletedSpanOptions {
  dialogues: ChineseDialogue[];
  /** Labelled rows. Their conversations are used too, and what is made of them keeps their id before the `#`. */
  rows: Row[];
  random: Random;
}

const HISTORY_LENGTH = 4;
const MAX_TURN_LENGTH = 45;
const UNTOUCHED_SHARE = 0.3;
const PRONOUN_SHARE = 0.15;

// The places where the references of Restoration-200K put words back: a subject or topic at the
// head of a clause, an object after a verb, and a noun after 的 or a measure word.
const CLAUSE_HEAD =
  /(^|[，。！？,!?\s]|[啊呀哈嗯恩哦吧呢啦嘛额唉哎]|觉得|感觉|知道|听说|因为|所以|但是|不过|可是|其实|而且|现在|^那|^但|说)$/;
const PREDICATE =
  /^([不没好是还有可就也都真太很挺要会能才更最在比又只的我你这那怎多哪啥一]|什么|为什么|应该|确实|其实|肯定|已经|当然|必须|特别|非常|现在|因为|所以)/;
const GOVERNOR =
  /([是有的去个过了会来看到么要点上吃下能在找想说玩做买用听叫给些种部首家位本爱学喝打懂没不]|可以|知道|喜欢|这样|一定|必须|了解|认识|推荐|需要|一起|一直|经常)$/;
const CLAUSE_END =
  /^($|[，。！？,!?\s啊了吧吗呢么嘛啦哈呀哦呗咯喔我你就还也都]|不过|但是|可是|所以|因为|然后|而且|的话)/;
const NEEDS_MORE = /[和跟与把被对从比向为很太挺最]$/;
const POINTS_BACK = /[他她它这那该此]|呢[？?]?$|^[也还就都有没是不对嗯]/;
const PUNCTUATION = /(?!(?<=\d)[.:-]\d|·)[\p{P}\s]/gu;

/**
 * Pretraining rows: a phrase that a real turn repeats from its history is deleted, or replaced by a
 * pronoun, and the real turn is the reference. The labels are noisy, since a real turn may leave out more.
 */
export function deletedSpanRows({ dialogues, rows, random }: DeletedSpanOptions): Row[] {
  const turns = [
    ...rows.flatMap(labelledTurns),
    ...dialogues.flatMap((dialogue) => dialogueTurns(dialogue, random)),
  ];
  const deleted = new Map<string, Row>();
  const untouched = new Map<string, Row>();
  for (const { row, knownComplete } of turns) {
    if (row.text.length > MAX_TURN_LENGTH) continue;
    const history = row.history.map((message) => message.text);
    const phrases = repeatedPhrases(row.text, history).filter(canBeOmitted);
    for (const [n, phrase] of random.shuffle(phrases).slice(0, 2).entries()) {
      const text = omit(phrase, random);
      deleted.set(`${text}\n${row.text}`, { ...row, id: `${row.id}-${n}`, text });
    }
    if (knownComplete || looksComplete(row.text, phrases)) untouched.set(row.text, row);
  }
  const wanted = Math.round((deleted.size * UNTOUCHED_SHARE) / (1 - UNTOUCHED_SHARE));
  return [...deleted.values(), ...random.shuffle([...untouched.values()]).slice(0, wanted)];
}

interface RealTurn {
  row: Row;
  knownComplete: boolean;
}

function realTurn(source: string, texts: string[], index: number, knownComplete = false): RealTurn {
  const text = texts[index] ?? '';
  const history = historyBefore(texts, index, HISTORY_LENGTH);
  return { row: { id: `${source}#del${index}`, history, text, restored: text }, knownComplete };
}

function labelledTurns(row: Row): RealTurn[] {
  const source = row.id.replace(/#.*/s, '');
  const earlier = row.history.map((message) => message.text);
  const turns = earlier.slice(1).map((_, i) => realTurn(source, earlier, i + 1));
  turns.push(realTurn(source, [...earlier, row.restored], earlier.length, true));
  if (row.reply) turns.push(realTurn(source, [...earlier, row.text, row.reply], earlier.length + 1));
  return turns;
}

function dialogueTurns({ id, turns }: ChineseDialogue, random: Random): RealTurn[] {
  // Subtitles split one speech over several lines.
  const speeches: string[] = [];
  turns.forEach(({ role, text }, i) => {
    const continues = turns[i - 1]?.role === role && `${speeches.at(-1)}${text}`.length < 30;
    speeches.push(continues ? `${speeches.pop()} ${text.trim()}` : text.trim());
  });
  const texts = random.bool(0.7) ? speeches.map((text) => text.replace(PUNCTUATION, '')) : speeches;
  return texts.slice(1).map((_, i) => realTurn(id, texts, i + 1));
}

function canBeOmitted({ before, phrase, after }: Phrase): boolean {
  const rest = before + after;
  if (rest.replace(PUNCTUATION, '').length < 2 || rest.includes(phrase)) return false;
  if (NEEDS_MORE.test(before) || before.endsWith('《')) return false;
  if (phrase.length === 1) return GOVERNOR.test(before) && CLAUSE_END.test(after);
  if (CLAUSE_HEAD.test(before) && PREDICATE.test(after)) return true;
  if (/[的个些种部首家位]$/.test(before) && PREDICATE.test(after)) return !after.startsWith('的');
  return GOVERNOR.test(before) && CLAUSE_END.test(after);
}

function omit({ before, phrase, after }: Phrase, random: Random): string {
  const determined = /[的个些种部首家位本这那么点不没会能要想]$|可以$/.test(before);
  if (phrase.length > 1 && !determined && random.bool(PRONOUN_SHARE)) {
    const isPlace = /[去在到]$/.test(before);
    return before + random.pick(isPlace ? ['那里', '那', '那边'] : ['他', '她', '它', '这个', '这']) + after;
  }
  return before + (CLAUSE_HEAD.test(before) ? after.replace(/^的(?!确|话)/, '') : after);
}

function looksComplete(text: string, phrases: Phrase[]): boolean {
  if (POINTS_BACK.test(text)) return false;
  return (phrases.length > 0 && text.length >= 7) || (text.length >= 10 && /我.*你|你.*我/.test(text));
}
