import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { buildPhrasebook, loadPhrasebook, type Phrasebook } from 'restitch/phrasebook';
import { readFolder } from '../../packages/phrasebook/dist/folder.js';
import { networkScorer } from '../../packages/phrasebook/dist/networks/network-scorer.js';
import { build, CLINIC, following, newFolder } from './sources.ts';

const python = process.env.RESTITCH_PYTHON;

/** The modules that a bot loads to match a turn. */
function modulesFor(folder) {
  const script = `
    const { registerHooks } = await import('node:module');
    registerHooks({ load: (url, context, next) => (console.log(url), next(url, context)) });
    const { loadPhrasebook } = await import('restitch/phrasebook');
    await (await loadPhrasebook(process.argv[1])).match('keep still');`;
  return execFileSync(process.execPath, ['--input-type=module', '--eval', script, folder], {
    encoding: 'utf8',
  });
}

describe("a phrasebook's networks", () => {
  it('are not loaded by a phrasebook without them', async () => {
    const modules = modulesFor((await build(CLINIC)).out);
    assert.match(modules, /turn-matcher/);
    assert.doesNotMatch(modules, /onnxruntime|papers|network-scorer|train-networks/);
  });

  it('name a missing Python, and options that make no sense', async () => {
    await assert.rejects(
      build(CLINIC, { matcher: 'lstm', python: 'no-such-python' }),
      /could not start no-such-python/,
    );
    await assert.rejects(build(CLINIC, { matcher: 'lstm', encoder: 'any' }), /uses no encoder/);
    await assert.rejects(build(CLINIC, { matcher: 'lstm', epochs: 0 }), /epochs must be/);
    await assert.rejects(build(CLINIC, { matcher: 'rnn' }), /must be hybrid, .*lstm-hybrid, not rnn/);
  });

  (python ? describe : describe.skip)(
    'lstm-hybrid (needs RESTITCH_PYTHON; downloads an encoder)',
    function () {
      this.timeout(600_000);
      const out = join(newFolder(), 'book');
      let book: Phrasebook;
      before(async () => {
        await buildPhrasebook(CLINIC, { out, matcher: 'lstm-hybrid', python, epochs: 4 });
        rmSync(`${out}.work`, { recursive: true });
        book = await loadPhrasebook(out);
      });
      after(() => book?.close());

      it('matches a new wording and a fragment from its folder alone', async () => {
        assert.equal(
          (await book.match('so can you see any spots in the skull', { threshold: 0 })).phrase,
          'Is there a rash in your head?',
        );
        const { phrase } = await book.match('and in the tummy?', following('Is there a rash in your head?'));
        assert.equal(phrase, 'Is there a rash in your stomach?');
      });

      it('never gives the other side', async () => {
        const { phrase, candidates } = await book.match('does it hurt in your right foot');
        assert.equal(phrase, null);
        assert.deepEqual(
          candidates.filter((candidate) => candidate.phrase.includes('left')),
          [],
        );
      });

      it('keeps a translation down to a log probability of -0.25, and else asks the classifier', async () => {
        const { networks, phrases } = (await readFolder(out)).model;
        const scorers = await Promise.all(
          [networks, { translator: networks.translator }, { classifier: networks.classifier }].map((some) =>
            networkScorer(some, phrases),
          ),
        );
        const kept = new Set();
        for (const text of [...book.phrases, 'pain', 'purple monkey dishwasher']) {
          const wording = { text, words: text.toLowerCase().match(/\w+/g) };
          const [hybrid, translated, classified] = await Promise.all(
            scorers.map(({ score }) => score(wording)),
          );
          const keeps = 8 * Math.log(Math.max(...translated)) >= -0.25;
          assert.deepEqual(hybrid, keeps ? translated : classified);
          kept.add(keeps);
        }
        assert.equal(kept.size, 2);
        await Promise.all(scorers.map((scorer) => scorer.close()));
      });
    },
  );
});
