import { type Entity, type EntityKind, MENTIONS } from './entity-turns.js';

const POINTS_BACK =
  /(?<![其吉])[他她它]|这|(?<!应)该|(?<!因)此|那[个家里儿边部首张位些么两附周]|本片|刚才|上述|其中/;
const LEAD_IN =
  '^((?:(?:好的?|好啊|好吧|行|嗯+|哦+|哈哈|是的|对了|谢谢|不错|可以)[，。！,]|那么?|请问|你知道|你?(?:能|可以)?(?:告诉我|帮我查)(?:一下)?)*)';
const PLACE_FACTS = '具体地址|地址|联系电话|电话|评分|周边|周围|附近';
/** What is asked about each kind with the subject left out; the group holds the nouns that take 的. */
const FACTS: Record<EntityKind, string> = {
  person:
    '(代表作|身高|体重|星座|血型|英文名|外文名|别名|国籍|生日|出生地|职业|主要成就)|是?哪[国里]人|是?哪年出生|[获得]+过什么奖',
  film: '(导演|主演|编剧|票房|片长|制片成本|评分|出品公司|上映时间)|是?(?:哪年|哪一年|什么时候)上映|是什么类型|[获得]+过什么奖',
  song: '(作词|作曲|编曲|时长|原唱|发行时间)|是?谁(?:唱|演唱|作词|作曲|填词|写)|是?(?:哪年|什么时候)发行|收录在',
  album: '(销量|制作人|发行时间)|是?(?:哪年|什么时候)发行|一?共?有(?:几|多少)首',
  sight: `(${PLACE_FACTS}|门票|票价|开放时间|游玩时[间长])|[能可]以?游?玩多[久长]|几点开`,
  hotel: `(${PLACE_FACTS}|价格|房价)|是什么类型|(?:是否)?提供`,
  restaurant: `(${PLACE_FACTS}|人均消费|营业时间|推荐菜)|有(?:什么|哪些|啥)(?:推荐|特色)菜`,
};

/** Whether `text` holds a word that may stand for something said earlier. */
export function pointsBack(text: string): boolean {
  return POINTS_BACK.test(text);
}

/** `text` with `entity` in place of its one pronoun or as its missing subject; undefined where that is not certain. */
export function restoreEntity(text: string, { name, kind }: Entity): string | undefined {
  if (text.includes(name)) return undefined;
  const [mention, ...others] = text.matchAll(MENTIONS[kind]);
  if (mention) {
    const before = text.slice(0, mention.index);
    const after = text.slice(mention.index + mention[0].length);
    // In "《活着》这部电影" the mention follows a name and stands for nothing earlier.
    const standsAlone = /(^|[，。！？,那问下道得过说对把去在是看听到了有的]|[告诉给]我|喜欢|了解|请问)$/.test(
      before,
    );
    if (others.length > 0 || !standsAlone || before.includes('《') || pointsBack(`${before} ${after}`))
      return undefined;
    return before + name + after;
  }
  const bare = new RegExp(`${LEAD_IN}(?=${FACTS[kind]})`).exec(text);
  if (!bare || pointsBack(text) || !/^[^？?。]*[？?]$/.test(text.slice(bare[0].length))) return undefined;
  const takesDe = bare[2] && !/周边|周围|附近/.test(bare[2]);
  return bare[0] + name + (takesDe ? '的' : '') + text.slice(bare[0].length);
}
