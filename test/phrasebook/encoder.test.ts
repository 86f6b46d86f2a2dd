import assert from 'node:assert/strict';
import { buildPhrasebook, loadEncoder, loadPhrasebook } from 'restitch/phrasebook';
import { BANK_JSONL, build, CLINIC, following, newFolder, save } from './sources.ts';

const MODEL = 'Xenova/all-MiniLM-L6-v2';
const mayDownload = process.env.CI || process.env.RESTITCH_TEST_HUB;

describe('a phrasebook with an encoder', () => {
  const letters = (alphabet) => ({
    name: `letters ${alphabet}`,
    encode: async (texts) =>
      texts.map((text) => {
        const counts = Float32Array.from(alphabet, (letter) => text.split(letter).length - 0.9);
        return counts.map((count) => count / Math.hypot(...counts));
      }),
  });

  for (const matcher of ['neighbours', 'classifier', 'hybrid']) {
    it(`takes the app's own encoder for ${matcher}, and refuses another`, async () => {
      const { book, out } = await build(save('bank.jsonl', BANK_JSONL), {
        matcher,
        encoder: letters('abcdeghilmnorstuwy'),
      });
      assert.equal((await book.match('please close my accounts', { threshold: 0 })).phrase, 'close');
      await assert.rejects(loadPhrasebook(out, { encoder: letters('abc') }), /was built with the encoder/);
    });
  }

  it('names a matcher that needs an encoder, and a folder that holds none', async () => {
    await assert.rejects(build(CLINIC, { matcher: 'neighbours' }), /needs an encoder/);
    await assert.rejects(loadEncoder(newFolder()), /Can't load the sentence encoder/);
  });

  (mayDownload ? describe : describe.skip)(
    `${MODEL} (downloads 90 MB; skipped unless CI or RESTITCH_TEST_HUB is set)`,
    function () {
      this.timeout(600_000);

      it('is loaded by name with the folder, and fills a sentence', async () => {
        const out = newFolder();
        await buildPhrasebook(CLINIC, { out, encoder: MODEL });
        const book = await loadPhrasebook(out);
        assert.equal(
          (await book.match('and the tummy?', following('Is there a rash in your head?'))).phrase,
          'Is there a rash in your stomach?',
        );
        await book.close();
      });

      it('matches words that no example has', async () => {
        const encoder = await loadEncoder(MODEL);
        for (const matcher of ['neighbours', 'classifier']) {
          const { book } = await build(save('bank.jsonl', BANK_JSONL), { matcher, encoder });
          assert.equal((await book.match('a thief grabbed our Visa', { threshold: 0 })).phrase, 'lost_card');
        }
        await encoder.close();
      });
    },
  );
});
