import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { wordKeys } from '@restitch/core/model';
import * as fc from 'fast-check';
import { createRestitch } from 'restitch';

const talk = (...lines) => ({
  history: lines.slice(0, -1).map((text, at) => ({ role: at % 2 ? 'bot' : 'user', text })),
  text: lines.at(-1),
});
const PARIS = ["What's the weather in Paris?", 'Sunny, 21 °C.'];
const lasting = ({ restored, reason, confidence, pieces }) => ({ restored, reason, confidence, pieces });

describe('restore, with the bundled models', () => {
  const restitch = createRestitch({ deadlineMs: Infinity });
  const bold = createRestitch({ deadlineMs: Infinity, threshold: 0 });
  after(() => Promise.all([restitch.close(), bold.close()]));

  for (const [expected, ...lines] of [
    ["What's the weather in Rome?", ...PARIS, 'and in Rome?'],
    [
      'is the Fjällräven Kånken waterproof?',
      'I need a backpack',
      'I suggest the **Fjällräven Kånken**.',
      'is it waterproof?',
    ],
    ['Book a table for Tuesday', 'Book a table for Monday', 'Booked for Monday.', 'sorry, Tuesday'],
    ['上海明天天气怎么样？', '北京明天天气怎么样？', '晴，最高 25 度。', '那上海呢？'],
  ]) {
    it(`restores "${lines.at(-1)}"`, async () => {
      const decision = await restitch.restore(talk(...lines));
      assert.deepEqual([decision.text, decision.reason], [expected, 'restored']);
    });
  }

  for (const [reason, ...lines] of [
    ['complete', ...PARIS, '  Thanks!\u00a0 '],
    ['complete', ...PARIS, 'Is it going to rain in Oslo tomorrow?'],
    ['complete', '北京明天天气怎么样？', '晴。', '好的，谢谢'],
    ['language', 'Quel temps fait-il à Paris ?', 'Il fait beau.', 'et à Rome ?'],
    ['language', '東京の天気はどうですか', '晴れです。', '大阪は？'],
    ['language', ...PARIS, 'а в Москве?'],
    ['language', ...PARIS, 'et à Rome ?'],
    ['language', ...PARIS, '¿Y cuánto cuesta un billete de tren para ir allí?'],
    ['too-long', ...PARIS, 'so '.repeat(200)],
  ]) {
    it(`leaves "${lines.at(-1).slice(0, 40)}" alone: ${reason}`, async () => {
      const decision = await restitch.restore(talk(...lines));
      assert.deepEqual([decision.text, decision.reason], [lines.at(-1), reason]);
    });
  }

  for (const [reason, ...lines] of [
    ['first-turn', 'and in Rome?'],
    ['command', ...PARIS, '/help rome'],
    ['no-words', ...PARIS, '👍🏽'],
    ['no-words', ...PARIS, ':thumbsup:'],
    ['no-words', ...PARIS, ''],
    ['too-long', ...PARIS, 'x'.repeat(10_000_000)],
  ]) {
    it(`keeps a turn from the model: ${reason}`, async () => {
      const decision = await bold.restore(talk(...lines));
      assert.deepEqual(
        [decision.text === lines.at(-1), decision.reason, decision.model],
        [true, reason, null],
      );
    });
  }

  it('never takes the wrong item from a list', async () => {
    const names = ['Casa Azul', 'Hotel Avenida', 'Villa Norte'];
    for (const reply of [
      'There are Casa Azul, Hotel Avenida and Villa Norte.',
      names.map((name) => `- ${name}`).join('\n'),
    ]) {
      for (const [at, ordinal] of ['first', 'second', 'third'].entries()) {
        const { text } = await bold.restore(
          talk('Find me a hotel', reply, `how much is the ${ordinal} one?`),
        );
        const named = /^how much is (.+)\?$/.exec(text)[1];
        assert.ok(names[at].includes(named) || named === `the ${ordinal} one`, text);
      }
    }
    const { text } = await bold.restore(
      talk('推荐几本小说', '可以看看《活着》、《围城》和《边城》。', '第二本是谁写的'),
    );
    assert.doesNotMatch(text, /活着|边城/);
  });

  it('leaves no stray mark from a turn typed in bold', async () => {
    const { text } = await bold.restore(talk('How big is Oslo?', '**and Zürich?**'));
    assert.equal(text.split('**').length % 2, 1, text);
  });

  it('names the cause of bad input, and passes the text through', async () => {
    const decision = await restitch.restore({ history: [{ role: 'assistant', text: 'Hi' }], text: 'why?' });
    assert.deepEqual([decision.text, decision.reason], ['why?', 'invalid-input']);
    assert.match(decision.detail, /history\[0\]\.role/);
  });

  it('points each piece at its source, however long the history', async () => {
    const conversation = talk(...Array(15).fill(['hello', 'Hi!']).flat(), ...PARIS, 'and in Rome?');
    const { pieces, restored, picked } = await restitch.restore(conversation);
    assert.equal(restored, "What's the weather in Rome?");
    assert.equal(pieces.map((piece) => piece.text).join(''), restored);
    assert.ok(picked.some((word) => word.text === 'weather'));
    for (const { message, start, end, text } of [...pieces, ...picked]) {
      assert.equal((conversation.history[message] ?? conversation).text.slice(start, end), text.trim());
    }
  });

  it('holds a rewrite back under the threshold, and shows it', async () => {
    const strict = createRestitch({ deadlineMs: Infinity, threshold: 1, language: 'en-GB' });
    const decision = await strict.restore(talk(...PARIS, 'and in Rome?'));
    await strict.close();
    assert.deepEqual(
      [decision.text, decision.reason, decision.candidate.text],
      ['and in Rome?', 'unsure', "What's the weather in Rome?"],
    );
  });

  it('answers the same alone, among other turns and in another process', async () => {
    const conversation = talk(...PARIS, 'and in Rome?');
    const alone = await restitch.restore(conversation);
    const [, among] = await Promise.all(
      [talk('I need a long ladder', 'We have three.', 'how much?'), conversation].map((each) =>
        bold.restore(each),
      ),
    );
    assert.deepEqual(lasting(among), lasting(alone));
  });

  it('says only words of the conversation, whatever it is given', async () => {
    const { connectors } = JSON.parse(readFileSync('packages/core/models/en/manifest.json', 'utf8'));
    const word = fc.oneof(
      fc.constantFrom('what', 'about', 'it', 'the price of', 'Oslo', 'and', 'how much is', '?'),
      fc.string({ maxLength: 4 }),
    );
    const line = fc.array(word, { minLength: 1, maxLength: 8 }).map((words) => words.join(' '));
    await fc.assert(
      fc.asyncProperty(fc.array(line, { minLength: 1, maxLength: 3 }), async (lines) => {
        const conversation = talk('Tell me about the weather in Paris', ...lines);
        const { restored, reason } = await bold.restore(conversation);
        assert.notEqual(reason, 'error');
        if (reason !== 'restored') assert.equal(restored, conversation.text);
        const said = [
          ...conversation.history.map((message) => message.text),
          conversation.text,
          ...connectors,
        ]
          .join(' ')
          .toLowerCase();
        for (const part of wordKeys(restored).flatMap((key) => key.match(/[a-z]+/g) ?? []))
          assert.ok(said.includes(part), part);
      }),
      { seed: 1, numRuns: 150 },
    );
  });

  describe('with a model folder of your own', () => {
    let folder: string;
    const rewrite = (changes) => {
      const file = join(folder, 'manifest.json');
      writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), ...changes }));
    };
    beforeEach(() => {
      folder = mkdtempSync(join(tmpdir(), 'restitch-'));
      cpSync('packages/core/models/en', folder, { recursive: true });
    });
    afterEach(() => rmSync(folder, { recursive: true }));

    it('uses it in place of the bundled one', async () => {
      rewrite({ name: 'mine' });
      const own = createRestitch({ models: [folder], deadlineMs: Infinity });
      const { model, reason } = await own.restore(talk(...PARIS, 'and in Rome?'));
      await own.close();
      assert.deepEqual([model.name, reason], ['mine', 'restored']);
    });

    it('refuses a manifest that it cannot read, at once', () => {
      rewrite({ threshold: 'high' });
      assert.throws(() => createRestitch({ models: [folder] }), /"threshold" must be a number/);
      rewrite({ format: 2 });
      assert.throws(() => createRestitch({ models: [folder] }), /has format 2/);
      assert.throws(() => createRestitch({ models: [join(folder, 'none')] }), /is not a model folder/);
    });

    it('passes turns through when the weights are broken, and ready() says why', async () => {
      writeFileSync(join(folder, 'model.onnx'), 'broken');
      const own = createRestitch({ models: [folder], deadlineMs: Infinity });
      await assert.rejects(own.ready(), /the model for "en" did not load/);
      const { text, reason } = await own.restore(talk(...PARIS, 'and in Rome?'));
      await own.close();
      assert.deepEqual([text, reason], ['and in Rome?', 'unavailable']);
    });
  });

  it('names a bad option', () => {
    for (const options of [
      { threshold: 2 },
      { deadlineMs: 0 },
      { processes: 1.5 },
      { maxQueue: 0 },
      { language: 'tlh' },
    ]) {
      assert.throws(() => createRestitch(options), new RegExp(Object.keys(options)[0]));
    }
  });
});
