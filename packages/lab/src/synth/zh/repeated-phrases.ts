export interface Phrase {
  before: string;
  phrase: string;
  after: string;
}

const segmenter = new Intl.Segmenter('zh', { granularity: 'word' });
const MAX_LENGTH = 14;

/** A word made only of these characters carries no content. */
const FUNCTION_CHARACTERS =
  /^[我你您他她它们咱俺的地得了着过是不没有在也都就还又才很太挺真好更最啊吧呢吗嘛么呀哦噢喔哈呵嘿嗯恩啦咯喽哇呗哎唉额这那哪啥谁什怎样个些一点儿里和跟与把被给对从到让说要想会能可以去来看多少为因所但而且如果只再别已经呐滴木]+$/u;
const FUNCTION_WORDS = new Set(
  `知道 觉得 感觉 喜欢 应该 现在 时候 其实 然后 当然 确实 的确 真是 自己 人家 大家 东西 事情 比较 非常 特别 一般 一直 一定 一起 一下
  不错 还行 可能 肯定 好像 或者 虽然 反正 难道 到底 究竟 居然 竟然 原来 本来 突然 谢谢 感谢 请问 麻烦 告诉 听说 了解 清楚 记得 认识 认为
  明白 意思 需要 希望 打算 准备 推荐 具体 其他 左右 以上 之间 之后 以前 必须 绝对 根本 完全 刚才 刚刚 马上 赶紧 果断 表示 出来 起来 多久
  如何 干嘛 干吗 是否 提供 帮我 楼主 lz 听过 这部 这首 这家 这种 那种 这位 一部 一首 一家 一位 而已 行 帮 请 叫 做 用 找 等 先 像 比 算
  呃 亲 之 啧 诶 噗 咋 几 下 上 听 当 该 挺好`.split(/\s+/),
);
const NOT_A_WORD = /[^\p{L}\p{N}·]/u;
const CLAUSE_WORD = /[我你您他她它吗呢吧啊呀么嘛哈]|不|没|是/;

/** The longest runs of whole words in `text` that also stand in `history`, and open and close with a content word. */
export function repeatedPhrases(text: string, history: string[]): Phrase[] {
  const words = Array.from(segmenter.segment(text));
  const phrases: Phrase[] = [];
  let covered = 0;
  words.forEach((first, i) => {
    if (first.index < covered || !isContent(first.segment)) return;
    let run = '';
    let phrase = '';
    for (const { segment } of words.slice(i, i + MAX_LENGTH)) {
      run += segment;
      if (NOT_A_WORD.test(segment) || CLAUSE_WORD.test(segment)) break;
      if (!history.some((earlier) => earlier.includes(run))) break;
      if (isContent(segment)) phrase = run;
    }
    covered = first.index + phrase.length;
    if (phrase.length > MAX_LENGTH || /^(\d*|[a-z])$/i.test(phrase)) return;
    phrases.push({ before: text.slice(0, first.index), phrase, after: text.slice(covered) });
  });
  return phrases;
}

function isContent(word: string): boolean {
  return !FUNCTION_CHARACTERS.test(word) && !FUNCTION_WORDS.has(word);
}
