import type { Message } from '@restitch/core';
import type { Random } from 'random-js';
import type { Row } from '../../rows/row.js';
import type { ChineseDialogue } from './chinese-dialogue.js';
import {
  type Entity,
  type EntityDialogue,
  type EntityKind,
  type EntityTurn,
  entityTurns,
} from './entity-turns.js';
import { historyBefore } from './history-before.js';
import { pointsBack, restoreEntity } from './restore-entity.js';

export interface ChineseRowOptions {
  dialogues: ChineseDialogue[];
  random: Random;
}

interface Variant {
  text: string;
  restored: string;
}

/** Values seen anywhere, by entity kind or slot. */
type Values = Map<string, string[]>;

/** The model reads little more than this many messages, so a referent must stand in them. */
const REACH = 4;
const MAX_TURN_LENGTH = 60;
const MAX_REQUEST_LENGTH = 38;
const PRONOUNS: Record<EntityKind, string[]> = {
  person: ['他', '她', '这个人'],
  film: ['它', '这部电影', '这部片子', '这片', '那部电影', '这部'],
  song: ['它', '这首歌', '这歌', '那首歌', '这首'],
  album: ['它', '这张专辑', '那张专辑'],
  sight: ['它', '那里', '那儿', '这个景点', '那个地方', '那边'],
  hotel: ['它', '这家酒店', '那家酒店', '这家', '他家', '那里'],
  restaurant: ['它', '这家餐厅', '那家店', '这家', '他们家', '那里'],
};
const SWAPS = [
  '那_呢？',
  '那_呢？',
  '_呢？',
  '那么_呢？',
  '换成_呢？',
  '如果是_呢？',
  '好的，那_呢？',
  '嗯，_呢？',
];
const CORRECTIONS = [
  '不对，是_',
  '说错了，_',
  '不好意思，我是说_',
  '抱歉，应该是_',
  '打错了，是_',
  '我说的是_',
  '改成_吧',
];
const PLEASANTRY =
  /^(?:(?:好的?|好[吧啊嘞滴]|行|嗯+|哦+|太好了|非常|十分|太|谢谢|感谢|多谢|[你您]|的?帮助|再见|拜拜|我?知道|明白|收到|没有?(?:其他|别的)?问题|辛苦|麻烦|[了啦啊哈])[，。！,!\s]*)+$/;
const GREETING =
  /^(?:(?:[你您]好|好的?|好[吧啊]|行|嗯+呢?|哦+|哈+|是[的啊]|对[的了啊]?|谢谢|不错|可以)[，。！,!]|那么?(?![英些]))+/;
const NEEDS_CONTEXT = /附近|周边|周围|[还也再另换就]|其他|别的|里面|呢|出租|地铁/;

/**
 * Rows from dialogues whose annotations say what each turn is about: pronouns, dropped subjects,
 * swaps and corrections, with as many real turns that are complete.
 */
export function chineseRows({ dialogues, random }: ChineseRowOptions): Row[] {
  const annotated = entityTurns(dialogues);
  const values = collectValues(annotated);
  const openers = annotated.flatMap(({ turns }) => turns[0] ?? []).filter(isComplete);
  const rows = annotated.flatMap((dialogue) => dialogueRows(dialogue, values, openers, random));
  const changed = rows.filter((row) => row.text !== row.restored);
  const complete = rows.filter((row) => row.text === row.restored);
  return [...changed, ...random.shuffle(complete).slice(0, changed.length)];
}

function collectValues(dialogues: EntityDialogue[]): Values {
  const sets = new Map<string, Set<string>>();
  for (const turn of dialogues.flatMap(({ turns }) => turns)) {
    for (const { slot, value } of swappable(turn))
      sets.set(slot, (sets.get(slot) ?? new Set<string>()).add(value));
  }
  return new Map([...sets].map(([slot, set]) => [slot, [...set]]));
}

function swappable({ named, constraints }: EntityTurn): EntityTurn['constraints'] {
  return [...named.map(({ name, kind }) => ({ slot: kind, value: name })), ...constraints];
}

function dialogueRows(
  { id, turns }: EntityDialogue,
  values: Values,
  openers: EntityTurn[],
  random: Random,
): Row[] {
  const texts = turns.map((turn) => turn.text);
  const references = new Map<number, string>();
  const rows: Row[] = [];
  const add = (index: number, variant: Variant): void => {
    if (index === 0 || index > texts.length) return;
    const history = historyBefore(texts, index, random.pick([REACH, REACH + 2])).map(
      (message, i, all): Message => {
        const restored = references.get(index - all.length + i);
        return restored && message.role === 'user' ? { ...message, restored } : message;
      },
    );
    rows.push({ id: `${id}#${rows.length}`, history, ...variant });
  };
  turns.forEach((turn, i) => {
    const { text, focus, named } = turn;
    if (!turn.canBeUser || text.length > MAX_TURN_LENGTH) return;
    const recent = texts.slice(Math.max(0, i - REACH), i);
    const inReach = focus && recent.some((earlier) => earlier.includes(focus.name)) ? focus : undefined;
    const restored = inReach && named.length === 0 ? restoreEntity(text, inReach) : undefined;
    if (inReach && restored) {
      references.set(i, restored);
      add(i, { text, restored });
      add(i, { text: restored, restored });
      if (random.bool(0.5)) add(i, { text: hide(restored, inReach, random) ?? text, restored });
    } else if (isComplete(turn)) {
      add(i, { text, restored: text });
      const hidden = inReach && named.length === 1 && hide(text, inReach, random);
      if (hidden) add(i, { text: hidden, restored: text });
      for (const variant of replacements(turn, values, random)) add(i + 2, variant);
    } else if (PLEASANTRY.test(text)) {
      add(i, { text, restored: text });
    } else if (openers.length > 0 && random.bool(0.04)) {
      const opener = random.pick(openers).text;
      add(i, { text: opener, restored: opener });
    }
  });
  return rows;
}

function isComplete({ text, named, constraints }: EntityTurn): boolean {
  const [first] = named;
  // In "活着这部电影" the demonstrative follows the name.
  const rest = named.reduce(
    (left, { name }) => left.replace(`${name}这`, '').replace(`${name}》这`, ''),
    text,
  );
  if (pointsBack(rest)) return false;
  if (!first) return constraints.length > 0 && /景点|酒店|餐[馆厅]/.test(text) && !NEEDS_CONTEXT.test(text);
  const [clause = ''] = text.replace(GREETING, '').split(/[，。！？]/);
  return (
    /[？?]$/.test(text) &&
    clause.includes(first.name) &&
    clause.length > first.name.length + 3 &&
    !/^[还也是有就]|导演|主演|编剧|作[词曲]/.test(clause)
  );
}

/** `text` with the entity's name dropped or turned into a pronoun. */
function hide(text: string, { name, kind }: Entity, random: Random): string | undefined {
  const [before, after, ...more] = text.split(name);
  if (before === undefined || after === undefined || more.length > 0) return undefined;
  if (/[《个部首家张]$/.test(before) || /^[这那(（\d]/.test(after)) return undefined;
  const isSubject = /(^|[，。那问]|知道|一下)$/.test(before) && /^的?[^，。？吗么呢吧啊呀]{3}/.test(after);
  if (isSubject && random.bool(0.6)) return before + after.replace(/^的/, '');
  return before + random.pick(PRONOUNS[kind]) + after;
}

/** A swap and, at times, a correction of one value in a complete request. */
function replacements(turn: EntityTurn, values: Values, random: Random): Variant[] {
  const request = turn.text.replace(GREETING, '');
  const options = swappable(turn).filter(({ value }) => request.split(value).length === 2);
  if (options.length === 0 || turn.named.length > 1 || request.length > MAX_REQUEST_LENGTH) return [];
  return (random.bool(0.5) ? [SWAPS, CORRECTIONS] : [SWAPS]).flatMap((forms) => {
    const { slot, value } = random.pick(options);
    const other = random.pick(values.get(slot) ?? [value]);
    const sharesSlot = options.filter((option) => option.slot === slot).length > 1;
    if (request.includes(other) || sharesSlot) return [];
    const text = random.pick(forms).replace('_', () => other);
    return [{ text, restored: request.replace(value, () => other) }];
  });
}
