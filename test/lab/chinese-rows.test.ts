import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import { scriptRows } from '@restitch/lab/synth/script-rows';
import { chineseRows } from '@restitch/lab/synth/zh/chinese-rows';
import { deletedSpanRows } from '@restitch/lab/synth/zh/deleted-spans';
import { repeatedPhrases } from '@restitch/lab/synth/zh/repeated-phrases';
import { restoreEntity } from '@restitch/lab/synth/zh/restore-entity';
import * as fc from 'fast-check';
import { MersenneTwister19937, Random } from 'random-js';

const seeded = (seed = 1) => new Random(MersenneTwister19937.seed(seed));

function turn(role, text, ...hotels) {
  const slots = hotels.map((hotel) => {
    const start = text.indexOf(hotel);
    return { name: '酒店.名称', start, end: start + hotel.length };
  });
  return { role, text, slots };
}

describe('Chinese rows from annotated dialogues', () => {
  const hotel = { name: '白鹭宾馆', kind: 'hotel' } as const;
  const rowsOf = (...turns) => chineseRows({ dialogues: [{ id: 'd', turns }], random: seeded() });

  it('puts the name in place of a pronoun or a missing subject', () => {
    assert.equal(restoreEntity('好的，这家酒店有泳池吗？', hotel), '好的，白鹭宾馆有泳池吗？');
    assert.equal(restoreEntity('那电话是多少？', hotel), '那白鹭宾馆的电话是多少？');
    assert.equal(restoreEntity('附近有地铁吗？', hotel), '白鹭宾馆附近有地铁吗？');
  });

  it('gives no label where the referent is in doubt', () => {
    for (const text of ['它比那个便宜吗？', '梧桐客栈这家酒店好吗？', '还有其它酒店吗？', '谢谢']) {
      assert.equal(restoreEntity(text, hotel), undefined, text);
    }
  });

  it('follows the one hotel that a reply names, and not one of two', () => {
    const [request, followUp] = [turn('user', '找个住处'), turn('user', '它有早餐吗？')];
    const [row] = rowsOf(request, turn('bot', '推荐白鹭宾馆。', '白鹭宾馆'), followUp);
    assert.deepEqual([row.text, row.restored], ['它有早餐吗？', '白鹭宾馆有早餐吗？']);
    assert.deepEqual(
      rowsOf(request, turn('bot', '有白鹭宾馆和梧桐客栈。', '白鹭宾馆', '梧桐客栈'), followUp),
      [],
    );
  });

  it('swaps a value of the previous request', () => {
    const dialogues = Array.from({ length: 20 }, (_, i) => {
      const name = `白鹭${i}号店`;
      return { id: `d${i}`, turns: [turn('user', `${name}有停车场吗？`, name), turn('bot', '有的。')] };
    });
    const rows = chineseRows({ dialogues, random: seeded() });
    assert.ok(rows.length > 10);
    for (const { history, text, restored } of rows) {
      assert.equal(restored, `${/白鹭\d+号店/.exec(text)?.[0]}有停车场吗？`);
      assert.notEqual(restored, history[0].text);
    }
  });
});

describe('Chinese rows with a deleted span', () => {
  it('finds repeated content words, and no function words', () => {
    const phrases = repeatedPhrases('我也觉得咖啡不错', ['我觉得咖啡不错']);
    assert.deepEqual(phrases, [{ before: '我也觉得', phrase: '咖啡', after: '不错' }]);
  });

  it('keeps the real turn as the reference, and the source id before the #', () => {
    const history = [
      { role: 'user', text: '周末干嘛' },
      { role: 'bot', text: '去游泳' },
    ] as const;
    const source = { id: 'chat-7#2', history: [...history], text: '我也想去', restored: '我也想去游泳' };
    fc.assert(
      fc.property(fc.integer(), (seed) => {
        const [row] = deletedSpanRows({ dialogues: [], rows: [source], random: seeded(seed) });
        assert.match(row.id, /^chat-7#del/);
        assert.match(row.text, /^我也想去(那[里边]?)?$/);
        assert.equal(row.restored, '我也想去游泳');
        assert.deepEqual(row.history, history);
      }),
      { seed: 1, numRuns: 30 },
    );
  });
});

describe('Chinese scripts', () => {
  it('restore with characters of the conversation, and leave about half of the turns alone', () => {
    const folder = fileURLToPath(new URL('../../packages/lab/scripts/zh', import.meta.url));
    const rows = [...scriptRows(folder, seeded(), 2000)];
    for (const { id, history, text, restored } of rows) {
      const known = `${history.map((message) => message.text).join('')}${text} 的是在和有了吗呢把对给去说比用里，？`;
      assert.deepEqual(
        [...restored].filter((character) => !known.includes(character)),
        [],
        id,
      );
    }
    const alone = rows.filter((row) => row.text === row.restored).length / rows.length;
    assert.ok(alone > 0.4 && alone < 0.6, `${alone}`);
  });
});
