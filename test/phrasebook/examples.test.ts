import assert from 'node:assert/strict';
import type { BuildReport, Phrasebook } from 'restitch/phrasebook';
import { BANK, BANK_JSONL, build, following, jsonLines, save } from './sources.ts';

const csv = (separator, header = ['text', 'intent']) =>
  [header, ...BANK.map(([text, intent]) => [`"${text}"`, intent])]
    .map((cells) => cells.join(separator))
    .join('\n');

describe('a phrasebook of examples', () => {
  let book: Phrasebook;
  let report: BuildReport;
  before(async () => ({ book, report } = await build(save('bank.jsonl', BANK_JSONL))));

  it('matches a new wording, and declines what is out of scope', async () => {
    assert.equal((await book.match('I think my card is lost')).phrase, 'lost_card');
    assert.equal((await book.match('who won the football?')).reason, 'out-of-scope');
  });

  for (const [name, content] of [
    ['plain CSV', csv(',')],
    ['semicolons and capitals', csv(';', ['Text', ' INTENT'])],
    ['tabs', csv('\t')],
    ['a byte-order mark, CRLF and empty rows', `\uFEFF${csv(',').replaceAll('\n', '\r\n,\r\n\r\n')}`],
    ['a title row', `Bank "FAQ"; 2027,\n\n${csv(',')}`],
  ]) {
    it(`builds the same model from ${name} as from JSON Lines`, async () =>
      assert.equal((await build(save('bank.csv', content))).report.version, report.version));
  }

  for (const [name, file, content, message] of [
    ['no header', 'a.csv', 'hello,greet', /a\.csv:1: expected a header row/],
    [
      'an unquoted separator',
      'a.csv',
      'title\ntext,intent\nhi,greet\nwell, hello,greet',
      /a\.csv:4: the row has 3 cells/,
    ],
    ['an open quote', 'a.csv', 'text,intent\n"hi,greet', /a\.csv:2: Quote Not Closed/],
    ['Latin-1', 'a.csv', Buffer.from('text,intent\ncafé,order', 'latin1'), /a\.csv:2: not UTF-8/],
    ['broken JSON', 'a.jsonl', '{"text":"hi","intent":"a"}\n{oops', /a\.jsonl:2: expected one JSON object/],
    ['a missing intent', 'a.jsonl', '{"text":"hi"}', /a\.jsonl:1: "intent" must be/],
    ['an unknown extension', 'a.xlsx', '', /a\.xlsx: expected a grammar/],
  ]) {
    it(`refuses ${name}, with the cause`, () => assert.rejects(build(save(file, content)), message));
  }

  it('reads translations from CSV columns', async () => {
    const { book } = await build(
      save('a.csv', 'id,text,intent,translation.es\n1,hello there,Hello.,Hola.\n2,good bye,Bye.,'),
    );
    assert.deepEqual((await book.match('hello')).candidates[0].translations, { es: 'Hola.' });
  });

  it('reports an example with two intents, and declines it and out-of-scope examples', async () => {
    const extra = jsonLines([
      { text: 'i lost my card!', intent: 'close' },
      { text: 'what is my work-life balance', intent: null },
    ]);
    const { book, report } = await build(save('a.jsonl', BANK_JSONL + extra));
    assert.deepEqual(
      report.shared.map(({ text }) => text),
      ['I lost my card'],
    );
    assert.equal((await book.match('I lost my card')).reason, 'ambiguous');
    assert.equal((await book.match('what is my work-life balance')).reason, 'out-of-scope');
  });

  it('continues an intent after a fragment, but not after a new request or a stray word', async () => {
    const phrases = [];
    for (const text of ['and yesterday?', 'someone stole my card', 'bananas']) {
      phrases.push((await book.match(text, following('balance'))).phrase);
    }
    assert.deepEqual(phrases, ['balance', 'lost_card', null]);
  });

  it('does not take a negated turn for an intent that no example negates', async () =>
    assert.equal((await book.match("please don't close my account")).reason, 'unsure'));

  it('keeps the side and the number that an intent stands for', async () => {
    const rows = [
      'text,intent',
      'turn the left lamp on,left_lamp',
      'light the left lamp,left_lamp',
      'book room 12,room12',
      'reserve room 12,room12',
    ];
    const { book } = await build(save('a.csv', rows.join('\n')), { language: 'en' });
    assert.equal((await book.match('turn on the left lamp')).phrase, 'left_lamp');
    assert.equal((await book.match('turn the right lamp on')).phrase, null);
    assert.equal((await book.match('book room 21')).phrase, null);
  });
});
