import assert from 'node:assert/strict';
import { wordKeys } from '@restitch/core/model';
import { improvise } from '@restitch/lab/train/improvise';
import { MersenneTwister19937, Random } from 'random-js';

const row = (id, [user, bot, text, restored], more = {}) => ({
  id,
  history: [
    { role: 'user', text: user },
    { role: 'bot', text: bot },
  ],
  text,
  restored,
  ...more,
});
const OSLO = row('a', ['tell me about Oslo', 'A capital.', 'is it big?', 'is Oslo big?']);
const LIMA = row('b', ['flights to Lima', 'Two a day.', 'hotels there?', 'hotels in Lima?']);

function draws(one, other) {
  const random = new Random(MersenneTwister19937.seed(1));
  return Array.from({ length: 400 }, () => improvise(one, other, random));
}
const spoken = ({ history, text }) => [...history.map((message) => message.text), text].join(' / ');

describe('improvising turns for a teacher', () => {
  it('completes, crosses, cuts and renames', () => {
    const made = new Set(draws(OSLO, LIMA).map(spoken));
    for (const expected of [
      spoken(OSLO),
      'tell me about Oslo / A capital. / is Oslo big?',
      'tell me about Oslo / A capital. / hotels there?',
      'tell me about Oslo / A capital. / is big?',
      'tell me about Lima / A capital. / is it big?',
      'tell me about Oslo / is it big?',
    ])
      assert.ok(made.has(expected), expected);
  });

  it('keeps the id, and says only words of the two rows', () => {
    const said = new Set(wordKeys([OSLO, LIMA].map(spoken).join(' ')));
    for (const made of draws(OSLO, LIMA)) {
      assert.equal(made.id, 'a');
      for (const word of wordKeys(spoken(made))) assert.ok(said.has(word), word);
    }
  });

  it("takes the other side's message for a turn in Chinese chat alone", () => {
    const chat = row('c', ['喜欢喝茶吗', '喜欢', '为什么', '为什么喜欢喝茶'], { reply: '因为香' });
    const replied = draws(chat, chat).find(({ text }) => text === '因为香');
    assert.deepEqual(
      replied.history.map(({ role }) => role),
      ['bot', 'user', 'bot'],
    );
    assert.ok(draws(OSLO, OSLO).every(({ text }) => text !== 'A capital.'));
  });
});
