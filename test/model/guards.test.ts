import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { failedGuard } from 'restitch';

const LIST = 'I found:\n1. Hotel Avenida\n2. Casa Azul';
const check = (text, restored, reply = 'Done.') =>
  failedGuard(
    {
      history: [
        { role: 'user', text: 'flights to Bora Bora' },
        { role: 'bot', text: reply },
      ],
      text,
    },
    restored,
  );

describe('guards', () => {
  for (const [reason, text, restored, reply] of [
    ['empty', 'and Rome?', ' ? '],
    ['stutter', 'and in Rome?', 'weather in in Rome?'],
    ['stutter', 'how much?', 'how much is the lamp the lamp?'],
    ['stutter', '多少钱', '台灯台灯多少钱'],
    ['lost-negation', "it doesn't start", 'the car starts'],
    ['lost-negation', 'no onions', 'a pizza with onions'],
    ['lost-negation', 'without sugar', 'a latte with sugar'],
    ['lost-negation', "no, I don't want it", 'I want the lamp'],
    ['lost-negation', '不要辣的', '要辣的面'],
    ['lost-literal', 'make it 3', 'a table for 2'],
    ['lost-literal', 'make it 3', 'a table for 30'],
    ['lost-literal', 'for three', 'a table for two'],
    ['lost-literal', 'and the two nights?', 'the price of the nights?'],
    ['lost-literal', '这两天呢', '北京的天气呢'],
    ['lost-literal', '要三张', '要两张票'],
    ['lost-literal', 'and ORD-77A?', 'where is order ORD-12B?'],
    ['lost-literal', 'and order number 20417?', 'where is my order?'],
    ['lost-literal', 'and https://example.com/b?', 'summarise https://example.com/a'],
    ['lost-literal', 'and `git pull`?', 'what does pull do in git?'],
    ['lost-literal', '2', 'a table for Friday'],
    ['lost-literal', 'the 2nd', 'a table for Friday'],
    ['lost-literal', 'from Leeds to York', 'a bus from Leeds'],
    [undefined, 'Fiji instead of Bora Bora', 'flights to Fiji'],
    [undefined, 'What About Fiji?', 'flights to Fiji?'],
    [undefined, 'no, Tuesday', 'a table for Tuesday'],
    [undefined, 'no I meant Tuesday', 'a table for Tuesday'],
    [undefined, '不对，周二', '订周二的票'],
    [undefined, 'the second one', 'Casa Azul'],
    [undefined, 'number 2', 'Casa Azul'],
    [undefined, '2', 'Casa Azul', LIST],
    [undefined, '哎不對，週二', '訂週二的票'],
    [undefined, '选第二门', '选心理学导论'],
    [undefined, 'compare the two', 'compare Oslo and Lima'],
    [undefined, '两个都能洗吗', '枕头和被子都能洗吗'],
    [undefined, '第二个', '如家酒店'],
    [undefined, 'how far is it?', 'how far is Bora Bora?'],
    [undefined, '我想看看', '我想看看台灯'],
  ]) {
    it(`${reason ?? 'passes'}: "${text}" as "${restored}"`, () =>
      assert.equal(check(text, restored, reply), reason));
  }

  it('passes any turn with a new word added', () => {
    const word = fc.constantFrom('not', '12', 'A-7', 'two', '`x y`', 'it', '不', 'www.example.com', 'no,');
    fc.assert(
      fc.property(
        fc.array(word, { minLength: 1 }),
        (words) => check(words.join(' '), `${words.join(' ')} lamp`) === undefined,
      ),
      { seed: 1 },
    );
  });
});
