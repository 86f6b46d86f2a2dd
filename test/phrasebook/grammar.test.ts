import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { MersenneTwister19937, Random } from 'random-js';
import { readSource } from '../../packages/phrasebook/dist/sources/read-source.js';
import { build, CLINIC, save } from './sources.ts';

const read = (file, options = {}) =>
  readSource(file, {
    underSampling: true,
    ellipsisCorpus: true,
    random: new Random(MersenneTwister19937.seed(1)),
    ...options,
  });
const readYaml = (yaml, options) => read(save('g.yaml', yaml), options);

/** A random pattern with all its expansions, worked out without the product. */
const { pattern } = fc.letrec((tie) => ({
  pattern: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom('a', 'b', 'c', 'd').map((word) => ({ source: word, all: [word] })),
    fc
      .tuple(tie('pattern'), tie('pattern'))
      .map(([x, y]) => ({ source: `(${x.source} | ${y.source})`, all: [...x.all, ...y.all] })),
    fc.tuple(tie('pattern'), tie('pattern'), fc.boolean()).map(([x, y, optional]) => ({
      source: optional ? `${x.source} [${y.source}]` : `${x.source} ${y.source}`,
      all: [...(optional ? x.all : []), ...x.all.flatMap((head) => y.all.map((tail) => `${head} ${tail}`))],
    })),
  ),
}));
const bigrams = (texts) =>
  new Set(
    texts.flatMap((text) =>
      `${text} $`.split(' ').map((word, at, words) => `${words[at - 1] ?? '^'} ${word}`),
    ),
  );
const RUNS = { seed: 6, numRuns: 60 };

describe('a phrasebook grammar', () => {
  it('shares variables between core sentence, variations and translations, also inside values', async () => {
    const { phrases, rows } = await read(CLINIC, { underSampling: false });
    const at = phrases.findIndex(({ text }) => text === 'Do you have pain in your right arm?');
    assert.deepEqual(phrases[at].translations, { fr: 'Avez-vous mal au bras droit ?' });
    assert.ok(rows[at].includes('does it hurt in the right arm'));
    assert.ok(rows[at].every((row) => row.includes('right arm')));
  });

  it('expands to exactly the variations that a pattern spells', () =>
    fc.assert(
      fc.asyncProperty(pattern, async ({ source, all }) => {
        const { rows } = await readYaml(`phrases:\n  core: ${source}`, { underSampling: false });
        assert.deepEqual(new Set(rows[0]), new Set(['core', ...all]));
      }),
      RUNS,
    ));

  it('under-samples to real variations that cover every bigram', () =>
    fc.assert(
      fc.asyncProperty(pattern, async ({ source, all }) => {
        const { rows } = await readYaml(`phrases:\n  core: ${source}`);
        assert.ok(rows[0].every((row) => row === 'core' || all.includes(row)));
        assert.deepEqual(bigrams(rows[0]), bigrams(['core', ...all]));
      }),
      RUNS,
    ));

  it('finds a shared variation whenever two sentences have one', () =>
    fc.assert(
      fc.asyncProperty(pattern, pattern, async (x, y) => {
        const { shared } = await readYaml(`phrases:\n  first: ${x.source}\n  second: ${y.source}`);
        const both = x.all.filter((text) => y.all.includes(text));
        assert.equal(shared.length, Math.min(1, both.length));
        assert.ok(shared.every(({ text }) => both.includes(text)));
      }),
      RUNS,
    ));

  it('keeps a few rows of 100 million variations, and finds the one that another sentence shares', async () => {
    const slots = [...'abcdefgh'].map((slot) => `(${[...'klmnopqrst'].map((end) => slot + end).join('|')})`);
    const { variations, rows, shared } = await readYaml(
      `phrases:\n  Many: ${slots.join(' ')}\n  One: ak bl cm dn eo fp gq hr`,
    );
    assert.equal(variations, 100_000_003);
    assert.ok(rows[0].length < 200);
    assert.deepEqual(
      shared.map(({ text, phrases }) => [text, ...phrases.map(({ place }) => place.slice(-8))]),
      [['ak bl cm dn eo fp gq hr', 'g.yaml:2', 'g.yaml:3']],
    );
  });

  it('puts each value after another sentence of its template in the ellipsis corpus', async () => {
    const { ellipses, phrases } = await read(CLINIC);
    const rash = ellipses.filter(({ phrase }) => phrases[phrase].text === 'Is there a rash in your back?');
    assert.equal(rash.length, 3);
    for (const { context, text } of rash) {
      assert.match(context, /^Is there a rash in your (?!back)/);
      assert.equal(text, 'in your back');
    }
  });

  it('reads groups inside a word, lists, and numbers as text', async () => {
    const { rows } = await readYaml(
      'variables:\n  n: [1, no]\nphrases:\n  - Take $n: (in|out)side pill[s] $n',
      { underSampling: false },
    );
    assert.deepEqual(
      new Set(rows[1]),
      new Set(['Take no', 'inside pill no', 'inside pills no', 'outside pill no', 'outside pills no']),
    );
  });

  const doubling = Array.from({ length: 40 }, (_, i) => `  r${i + 1}: $r${i} $r${i}`).join('\n');
  const chain = Array.from({ length: 5000 }, (_, i) => `  r${i + 1}: $r${i}`).join('\n');
  const twenty = `[${[...'abcdefghijklmnopqrst']}]`;
  for (const [name, yaml, message] of [
    [
      'an open bracket in a block',
      'phrases:\n  Hi:\n    say: |\n      hello\n      (hey | ho',
      /:5: a closing "\)" is missing/,
    ],
    [
      'an unknown name',
      'phrases:\n  Hi:\n    - hello\n    - $greet',
      /:4: \$greet is neither a rule nor a variable/,
    ],
    ['a pattern that YAML takes for a list', 'phrases:\n  Hi:\n    say: [well] hello', /:3: .*needs quotes/],
    ['a misspelt key', 'phrases:\n  Hi:\n    says: hello', /:3: unknown key "says"/],
    ['a sentence written twice', 'phrases:\n  Hi: a\n  Hi: b', /:3: "Hi" stands twice/],
    [
      'a variation without its variable',
      'variables:\n  x: [a, b]\nphrases:\n  Take $x: take it',
      /:4: the variation lacks \$x/,
    ],
    [
      'a translation without its variable',
      'variables:\n  x: [1, 2]\nphrases:\n  Take $x:\n    fr: Prenez',
      /:5: the translation lacks \$x/,
    ],
    [
      'an untranslated value',
      'variables:\n  x: [tea]\nphrases:\n  Take $x:\n    fr: Prenez $x',
      /:2: "tea" lacks the "fr" translation/,
    ],
    ['a variation that can be empty', 'phrases:\n  Hi: "[hello]"', /:2: .* can be without words/],
    ['an empty file', '', /:1: the grammar has no "phrases"/],
    [
      'recursion',
      'rules:\n  a: x $b\n  b: y [$a]\nphrases:\n  Hi: $a',
      /:3: the grammar is recursive: \$a → \$b → \$a/,
    ],
    [
      'a recursive variable',
      'variables:\n  a: [very $a]\nphrases:\n  - Hi $a',
      /:2: the grammar is recursive/,
    ],
    ['rules that double', `phrases:\n  Hi: $r40\nrules:\n  r0: ha\n${doubling}`, /:2: the grammar explodes/],
    [
      'a long chain of rules',
      `phrases:\n  Hi: $r5000\nrules:\n  r0: ha\n${chain}`,
      /:\d+: rules are nested more than 50 deep/,
    ],
    ['a trillion variations', `phrases:\n  Hi: ${'(a|b) '.repeat(40)}`, /:2: .*over a billion variations/],
    [
      'too many sentences',
      `phrases:\n  - $a $b $c $d\nvariables:\n${[...'abcd'].map((v) => `  ${v}: ${twenty}`).join('\n')}`,
      /:2: .*over 20000 core sentences/,
    ],
  ]) {
    it(`refuses ${name}, with file, line and cause`, () =>
      assert.rejects(build(save('g.yaml', yaml)), new RegExp(`g\\.yaml${message.source}`)));
  }
});
