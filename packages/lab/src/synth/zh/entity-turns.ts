import type { ChineseDialogue, ChineseTurn } from './chinese-dialogue.js';

export type EntityKind = 'person' | 'film' | 'song' | 'album' | 'sight' | 'hotel' | 'restaurant';

export interface Entity {
  name: string;
  kind: EntityKind;
}

export interface EntityTurn {
  text: string;
  /** False for CrossWOZ's system side, which does not talk like a user. */
  canBeUser: boolean;
  /** The entities that the turn names. */
  named: Entity[];
  /** What the turn is about, where the annotations leave no doubt. */
  focus?: Entity;
  /** Search constraints in the turn, such as a price range. */
  constraints: { slot: string; value: string }[];
}

export interface EntityDialogue {
  id: string;
  turns: EntityTurn[];
}

/** The words that point back at each kind of entity. */
export const MENTIONS: Record<EntityKind, RegExp> = {
  person: /[这那][个位](?:演员|歌手|导演|明星)|(?<![其吉])[他她](?![们俩家])/g,
  film: /[这那][部个](?:电影|影片|片子|作品)|这(?:电影|影片|片子)|[该此本](?:影片|电影|片)|(?<!其)它(?!们)/g,
  song: /[这那]首歌曲?|这歌曲?|该歌?曲|(?<!其)它(?!们)/g,
  album: /[这那][张个]?专辑|该专辑|(?<!其)它(?!们)/g,
  sight: /[这那]个?(?:景点|景区|地方)|该景[点区]|[这那][里儿]|(?<!其)它(?!们)家?/g,
  hotel: /[这那][个家]?酒店|该酒店|[这那]家店|[这那][里儿]|[他它]们?家|(?<!其)它(?!们)/g,
  restaurant:
    /[这那][个家]?(?:餐馆|餐厅|饭店)|该餐[馆厅]|[这那]家店|[这那][里儿]|[他它]们?家|(?<!其)它(?!们)/g,
};

const KIND_OF_DOMAIN: Record<string, EntityKind> = { 景点: 'sight', 酒店: 'hotel', 餐馆: 'restaurant' };
const CONSTRAINT = /\.(评分|人均消费|价格|酒店类型|推荐菜|游玩时间)$/;
const MIN_VOTES = 2;

/** Reads KdConv's `about` entities and CrossWOZ's slots into one shape. Dialogues with neither are left out. */
export function entityTurns(dialogues: ChineseDialogue[]): EntityDialogue[] {
  const kinds = voteOnKinds(dialogues);
  return dialogues.flatMap(({ id, turns }): EntityDialogue[] => {
    if (turns.some((turn) => turn.slots)) return [{ id, turns: fromSlots(turns) }];
    return turns.some((turn) => turn.about) ? [{ id, turns: fromAbout(turns, kinds) }] : [];
  });
}

function plainName(about: string): string {
  return about.replace(/[（(].*/, '').trim();
}

/** KdConv gives no types, so an entity takes the kind of the words that most often point at it. */
function voteOnKinds(dialogues: ChineseDialogue[]): Map<string, Entity> {
  const votes = new Map<string, EntityKind[]>();
  for (const { id, turns } of dialogues) {
    const kinds: EntityKind[] = id.includes('travel') ? ['sight'] : ['person', 'film', 'song', 'album'];
    for (const { text, about } of turns) {
      if (about?.length !== 1 || !about[0]) continue;
      const heard = kinds.filter(
        (kind) => kind === 'sight' || text.replaceAll('它', '').match(MENTIONS[kind]),
      );
      votes.set(about[0], [...(votes.get(about[0]) ?? []), ...heard]);
    }
  }
  const entities = new Map<string, Entity>();
  for (const [about, heard] of votes) {
    const kind = heard.find((one) => heard.filter((other) => other === one).length > heard.length * 0.7);
    const name = plainName(about);
    if (kind && heard.length >= MIN_VOTES && name.length > 1) entities.set(about, { name, kind });
  }
  return entities;
}

function fromAbout(turns: ChineseTurn[], kinds: Map<string, Entity>): EntityTurn[] {
  const cast = [...new Set(turns.flatMap((turn) => turn.about ?? []))];
  return turns.map(({ text, about = [] }, i) => {
    // A question is about whatever its answer draws on.
    const subjects = new Set([...about, ...(/[？?]/.test(text) ? (turns[i + 1]?.about ?? []) : [])]);
    const [subject = ''] = subjects;
    const named = cast.flatMap((one) => (text.includes(plainName(one)) ? (kinds.get(one) ?? []) : []));
    const focus = subjects.size === 1 ? kinds.get(subject) : undefined;
    return { text, canBeUser: true, named, constraints: [], ...(focus && { focus }) };
  });
}

function fromSlots(turns: ChineseTurn[]): EntityTurn[] {
  let current: Entity | undefined;
  return turns.map(({ role, text, slots = [] }) => {
    const values = slots.map(({ name, start, end }) => ({
      slot: name,
      value: [...text].slice(start, end).join(''),
    }));
    const named = values.flatMap(({ slot, value }): Entity[] => {
      const kind = KIND_OF_DOMAIN[slot.replace(/\.名称$/, '')];
      return kind ? [{ name: value, kind }] : [];
    });
    const constraints = values.filter(({ slot, value }) => CONSTRAINT.test(slot) && value.length > 1);
    const searches = role === 'user' && constraints.length > 0;
    const listsNeighbours = values.some(({ slot }) => slot.includes('周边'));
    if (searches || listsNeighbours || named.length > 1) current = undefined;
    else current = named[0] ?? current;
    return { text, canBeUser: role === 'user', named, constraints, ...(current && { focus: current }) };
  });
}
