import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { createRestitch } from 'restitch';
import { loadPhrasebook, type Phrasebook } from 'restitch/phrasebook';
import { build, CLINIC, following, save } from './sources.ts';

const HEAD = 'Do you have pain in your head?';
const BACK = 'Do you have pain in your back?';

describe('matching a turn to a phrase', () => {
  let book: Phrasebook;
  let out: string;
  before(async () => ({ book, out } = await build(CLINIC)));
  const phraseOf = async (text, context) => (await book.match(text, context && following(context))).phrase;

  it('ranks candidates, with confidence and translations', async () => {
    const { phrase, elliptical, candidates } = await book.match('Is your belly hurting, any pain?', {
      threshold: 0,
    });
    assert.deepEqual([phrase, elliptical], ['Do you have pain in your stomach?', false]);
    assert.deepEqual(candidates[0].translations, { fr: 'Avez-vous mal au ventre ?' });
    assert.ok(candidates[0].confidence > candidates[1].confidence);
  });

  for (const [context, text, expected] of [
    [HEAD, 'and in the tummy?', 'Do you have pain in your stomach?'],
    ['Is there a rash in your head?', 'and in the tummy?', 'Is there a rash in your stomach?'],
    ['Do you have pain in your left arm?', 'what about the right?', 'Do you have pain in your right arm?'],
    ['Have you been ill for two weeks?', '3?', 'Have you been ill for three weeks?'],
    ['Where does it hurt?', 'in your back?', BACK],
    [HEAD, 'can you see spots on your back?', 'Is there a rash in your back?'],
    [HEAD, 'and the football?', null],
    [undefined, 'in your back?', null],
  ]) {
    it(`takes "${text}" after "${context ?? ''}" for ${expected}`, async () =>
      assert.equal(await phraseOf(text, context), expected));
  }

  for (const [text, context] of [
    ['do you have pain in your right foot?'],
    ['in the right foot?', 'Do you have pain in your left foot?'],
    ['have you been ill for five days?'],
    ['have you been ill for twenty-two days?'],
    ['have you been ill for a day?'],
    ['have you been ill for two years?'],
    ['have you been ill for fourteen days?'],
    ['for 4 weeks?', 'Have you been ill for two weeks?'],
    ["don't you have pain in your head?"],
    ['not in your back?', HEAD],
    ['do move'],
    ['do you have pain in your back for two days?'],
    ['in the right foot?', 'Do you have pain in your left arm?'],
  ]) {
    it(`swaps no side, number or negation in "${text}"`, async () =>
      assert.equal(await phraseOf(text, context), null));
  }

  it('tells a negated sentence from its twin, and accepts the equivalents that the grammar lists', async () => {
    assert.equal(await phraseOf("you can't eat"), 'You must not eat.');
    assert.equal(await phraseOf('you must keep fasting'), 'You must not eat.');
    assert.equal(await phraseOf('were you sick for 14 nights'), 'Have you been ill for a fortnight?');
  });

  it('answers any text with sound confidences, and never declines at threshold 0', () =>
    fc.assert(
      fc.asyncProperty(
        fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('not 77 left', '__proto__', 'constructor')),
        fc.boolean(),
        async (text, follows) => {
          const { phrase, candidates } = await book.match(text, {
            threshold: 0,
            ...(follows && following(HEAD)),
          });
          assert.ok(book.phrases.includes(phrase));
          const confidences = candidates.map(({ confidence }) => confidence);
          assert.deepEqual(
            confidences,
            confidences.toSorted((a, b) => b - a),
          );
          assert.ok(confidences.reduce((sum, one) => sum + one) <= 1 + 1e-9);
        },
      ),
      { seed: 6 },
    ));

  it('declines a very long turn, and refuses a bad threshold', async () => {
    assert.equal((await book.match(`${HEAD} `.repeat(100_000))).reason, 'too-long');
    await assert.rejects(book.match(HEAD, { threshold: 50 }), /from 0 to 1/);
  });

  it('lets only a confirmed phrase become the context of an interview', async () => {
    const interview = book.interview();
    assert.deepEqual(interview.confirm(HEAD), { fr: 'Avez-vous mal à la tête ?' });
    await interview.ask('is there a rash in your head?');
    assert.equal((await interview.ask('in your back?')).phrase, BACK);
    assert.throws(() => interview.confirm('Anything else?'), /not in the phrasebook/);
  });

  it('finds the context in a history that was never restored', async () => {
    const history = ['can you see spots in your head', 'in the belly?', 'nice weather today'].map((text) => ({
      role: 'user',
      text,
    }));
    assert.equal((await book.match('in your back?', { history })).phrase, 'Is there a rash in your back?');
  });

  it('works as the restorer of a session', async () => {
    const restitch = createRestitch({ restorer: book, deadlineMs: 60_000 });
    const session = restitch.session('a');
    assert.equal((await session.turn('does it hurt in the skull')).text, HEAD);
    await session.reply('No.');
    const { text, reason, model } = await session.turn('and in your back?');
    assert.deepEqual([text, reason, model.name], [BACK, 'restored', 'clinic']);
    const declined = await session.turn('who won the football?');
    assert.deepEqual([declined.text, declined.reason], ['who won the football?', 'out-of-scope']);
    await restitch.close();
  });

  it('with confirm, takes context only from what the bot sent', async () => {
    const restitch = createRestitch({
      restorer: await loadPhrasebook(out, { confirm: true }),
      deadlineMs: 60_000,
    });
    const session = restitch.session('a');
    await session.turn('does it hurt in the skull');
    await session.reply('Avez-vous mal à la tête ?');
    await session.turn('is there a rash in your head');
    assert.equal((await session.turn('in your back?')).text, BACK);
    await restitch.close();
  });

  for (const matcher of ['tfidf', 'linear']) {
    it(`resolves an ellipsis by joining alone, with ${matcher}`, async () => {
      const { book } = await build(CLINIC, { matcher, fill: false });
      const { phrase } = await book.match('in your belly?', {
        threshold: 0,
        ...following('Is there a rash in your back?'),
      });
      assert.equal(phrase, 'Is there a rash in your stomach?');
    });
  }

  it('works in Chinese, without spaces', async () => {
    const yaml =
      'language: zh\nvariables:\n  p: [头, 肚子, 左腿, 右腿, 左手]\nphrases:\n  你的$p疼吗？: $p (疼不疼 | 痛吗)\n  你发烧吗？: 有没有发烧';
    const { book } = await build(save('zh.yaml', yaml));
    assert.equal((await book.match('你肚子疼不疼')).phrase, '你的肚子疼吗？');
    assert.equal((await book.match('那右腿呢？', following('你的头疼吗？'))).phrase, '你的右腿疼吗？');
    assert.equal((await book.match('你的右手疼吗')).phrase, null);
  });

  it("guards a language without built-in lists through the grammar's words", async () => {
    const yaml =
      'language: fi\nwords: { left: vasen, right: oikea, negation: [ei, älä] }\nphrases:\n  - Nosta vasen käsi ylös\n  - Avaa suu';
    const { book } = await build(save('fi.yaml', yaml));
    const phrases = [];
    for (const text of ['nosta vasen käsi', 'nosta oikea käsi ylös', 'älä avaa suu'])
      phrases.push((await book.match(text)).phrase);
    assert.deepEqual(phrases, ['Nosta vasen käsi ylös', null, null]);
  });
});
