import assert from 'node:assert/strict';
import { buildWindow, Positions, render, splitWords } from '@restitch/core/model';
import { align } from '@restitch/lab/train/align';
import * as fc from 'fast-check';

const CONNECTORS = ['of', "'s", '?'];
const user = (text) => ({ role: 'user', text });
const bot = (text) => ({ role: 'bot', text });
const read = (history, text = 'why?', size = 80) => {
  const { words, turnLength } = buildWindow({ history, text }, size);
  return words
    .slice(turnLength)
    .map((word) => word.text)
    .join(' ');
};

/** The reference as the model's output if it chose the best cover. */
function rebuild(history, text, reference) {
  const window = buildWindow({ history, text }, 80);
  const positions = new Positions(window, CONNECTORS);
  const [spans] = align(reference, positions);
  return (
    spans &&
    render(spans, positions, window, text)
      .map((piece) => piece.text)
      .join('')
  );
}

describe('words', () => {
  it('keeps ids, numbers, flags and URLs whole', () => {
    const whole = [
      'ORD-77A',
      '$1,299.50',
      'https://example.com/a?b=1',
      '--force',
      'a.b@example.com',
      '/etc/hosts',
      'C++',
      "don't",
      'Zoë',
      '👩‍💻',
    ];
    assert.deepEqual(
      splitWords(whole.join(' ')).map((word) => word.text),
      whole,
    );
  });

  it('splits Chinese by the character, and clitics off their word', () => {
    assert.deepEqual(
      splitWords("Rome's iPhone多少钱").map((word) => word.text),
      ['Rome', "'s", 'iPhone', '多', '少', '钱'],
    );
  });

  it('loses nothing but white space, at true offsets', () => {
    fc.assert(
      fc.property(fc.oneof(fc.string({ unit: 'grapheme' }), fc.string()), (text) => {
        const words = splitWords(text);
        assert.equal(words.map((word) => text.slice(word.start, word.end)).join(''), text.replace(/\s/g, ''));
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe('the window', () => {
  it('sheds Markdown marks', () => {
    assert.equal(
      read([bot('## Tips\n\n- Try **Casa Azul** or `git pull`\n> see [the map](https://example.com/m)')]),
      'Tips Try Casa Azul or git pull see the map https://example.com/m',
    );
  });

  it('keeps what only looks like Markdown', () => {
    assert.equal(
      read([user('is 2*3*4 in __init__ of my_file_name?')]),
      'is 2 * 3 * 4 in __init__ of my_file_name ?',
    );
  });

  it('reads the head of every list item and the closing question of a long reply', () => {
    const filler =
      'which many of our guests have praised for a good number of different reasons over the years';
    const names = ['Casa Azul', 'Hotel Avenida', 'Villa Norte', 'Pension Sol', 'Albergue Mar'];
    const reply = `Here you go.\n\n${names.map((name, at) => `${at + 1}. **${name}**, ${filler}.`).join('\n')}\n\nShall I book one?`;
    const seen = read([user('hotels in Lisbon'), bot(reply)]);
    for (const phrase of [...names, 'Shall I book one', 'hotels in Lisbon'])
      assert.ok(seen.includes(phrase), phrase);
  });

  for (const [text, reply, expected] of [
    ['the second one', 'Try Mamma Mia!, Cats or Hair.', 'Cats'],
    ['tell me about #3', '1. Vitest\n2. Jest\n3. Mocha\n4. AVA', 'Mocha'],
    ['2', '- Small\n- Large', 'Large'],
    ['and the last?', '- Oslo\n- Lima\n- Quito', 'Quito'],
    ['第二个呢', '1. 洱海\n2. 丽江', '丽 江'],
    ['for 2 people', '- Small\n- Large', ''],
  ]) {
    it(`finds what "${text}" chooses from a list`, () => {
      const { words, chosen } = buildWindow({ history: [bot(reply)], text }, 80);
      const found = words.filter(({ item }) => chosen.includes(item));
      assert.equal(found.map((word) => word.text).join(' '), expected);
    });
  }

  it('prefers an earlier turn as it was restored', () => {
    assert.equal(
      read([{ role: 'user', text: 'and Oslo?', restored: 'How big is Oslo?' }]),
      'How big is Oslo ?',
    );
  });

  it('stays within its size, with every word at its offsets', () => {
    const part = fc.constantFrom(
      '**',
      '*',
      '`',
      '\n',
      '\n\n',
      '- ',
      '1. ',
      '# ',
      'word ',
      'Zoë',
      '[a](b)',
      '| x |',
      '```\n',
      '好',
      "'s ",
      '. ',
    );
    const message = fc.array(part, { maxLength: 60 }).map((parts) => bot(parts.join('')));
    fc.assert(
      fc.property(fc.array(message, { maxLength: 8 }), (history) => {
        const { words, turnLength } = buildWindow({ history, text: 'why?' }, 20);
        assert.ok(words.length - turnLength <= 20);
        for (const word of words.slice(turnLength)) assert.ok(history[word.message].text.includes(word.text));
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

describe('aligning and rendering', () => {
  for (const [history, text, reference] of [
    [[user("What's the weather in Paris?")], 'and in Rome?', "What's the weather in Rome?"],
    [[bot('Try **Café Zoë**.')], "what's its address?", "what's Café Zoë's address?"],
    [[bot('It is "Blue Train" by Coltrane')], 'the year?', 'the year of "Blue Train"?'],
    [[user('iPhone 15 有货吗')], '多少钱？', 'iPhone 15多少钱？'],
  ]) {
    it(`rebuilds ${reference}`, () => assert.equal(rebuild(history, text, reference), reference));
  }

  it('copies the case of the source, not of the reference', () => {
    assert.equal(
      rebuild([user('tell me about OpenBSD')], 'is it free', 'IS openbsd FREE'),
      'is OpenBSD free',
    );
  });

  it('finds no cover for a word that nobody said', () => {
    assert.equal(rebuild([user('tell me about Oslo')], 'is it big?', 'is Bergen big?'), undefined);
  });

  it('credits every occurrence of a span', () => {
    const window = buildWindow({ history: [user('about Oslo'), bot('Oslo is big')], text: 'is it old' }, 80);
    const covers = align('is Oslo old', new Positions(window, CONNECTORS));
    assert.equal(new Set(covers.map((spans) => spans[1][0])).size, 2);
  });
});
