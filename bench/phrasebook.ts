// Phrasebooks beside NLP.js, and the memory of a large grammar.
// Usage: node bench/phrasebook.ts [EXAMPLES.jsonl]. Without a file, the examples come from the example grammar.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { MersenneTwister19937, Random } from 'random-js';
import { buildPhrasebook, loadPhrasebook } from 'restitch/phrasebook';
import { readSource } from '../packages/phrasebook/dist/sources/read-source.js';
import { printTable, scaled } from './measure.ts';

// NLP.js has no type declarations.
const require = createRequire(import.meta.url);
const { containerBootstrap } = require('@nlpjs/core');
const { Nlp } = require('@nlpjs/nlp');
const { LangEn } = require('@nlpjs/lang-en');
const { LangFr } = require('@nlpjs/lang-fr');

const random = new Random(MersenneTwister19937.seed(1));
const folder = mkdtempSync(join(tmpdir(), 'restitch-bench-'));
const out = join(folder, 'book');

async function seconds(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

async function besideNlpJs(file: string, language: string): Promise<void> {
  const corpus = await readSource(file, { underSampling: true, ellipsisCorpus: false, random });
  // NLP.js learns far less from rows that are sorted by intent.
  const all = random.shuffle(
    corpus.rows.flatMap((texts, at) => texts.map((text) => ({ text, intent: corpus.phrases[at]?.text }))),
  );
  const turns = all.splice(0, Math.min(scaled(1000), all.length / 10));
  const rows = all.slice(0, scaled(all.length));
  const source = join(folder, 'examples.jsonl');
  writeFileSync(source, rows.map((row) => `${JSON.stringify(row)}\n`).join(''));

  const container = containerBootstrap();
  for (const plugin of [LangEn, LangFr]) container.use(plugin);
  const nlp = new Nlp({
    container,
    languages: [language],
    autoSave: false,
    autoLoad: false,
    nlu: { log: false },
  });
  const theirBuild = await seconds(async () => {
    for (const { text, intent } of rows) nlp.addDocument(language, text, intent);
    await nlp.train();
  });
  const ourBuild = await seconds(() => buildPhrasebook(source, { out }));
  const book = await loadPhrasebook(out);

  /** Each turn is new to the matcher, as NLP.js caches what it has seen; the first half warms up. */
  async function matching(
    match: (text: string) => Promise<string | null>,
  ): Promise<{ micros: number; right: number }> {
    const timed = turns.slice(turns.length / 2);
    for (const { text } of turns.slice(0, turns.length / 2)) await match(text);
    let right = 0;
    const total = await seconds(async () => {
      for (const { text, intent } of timed) if ((await match(text)) === intent) right++;
    });
    return { micros: (1e6 * total) / timed.length, right: (100 * right) / timed.length };
  }
  // Its classifier alone: `nlp.process` would add entities and sentiment.
  const theirs = await matching(async (text) => (await nlp.nluManager.process(language, text)).intent);
  const ours = await matching(async (text) => (await book.match(text, { threshold: 0 })).phrase);

  printTable(`Phrasebook beside NLP.js: ${rows.length} examples of ${book.phrases.length} intents`, [
    {
      measure: 'build, s',
      'NLP.js': theirBuild,
      Restitch: ourBuild,
      'NLP.js ÷ Restitch': theirBuild / ourBuild,
    },
    {
      measure: 'match, µs',
      'NLP.js': theirs.micros,
      Restitch: ours.micros,
      'NLP.js ÷ Restitch': theirs.micros / ours.micros,
    },
    {
      measure: 'right, %',
      'NLP.js': theirs.right,
      Restitch: ours.right,
      'NLP.js ÷ Restitch': theirs.right / ours.right,
    },
  ]);
}

/** Templates of 100 values with 5,002 variations each, in made-up words. */
function largeGrammar(templates: number): string {
  const word = (): string =>
    Array.from({ length: 3 }, () => random.string(1, 'bcdfglmnprstv') + random.string(1, 'aeiou')).join('');
  const choice = (count: number): string => `(${Array.from({ length: count }, word).join(' | ')})`;
  const variables = Array.from({ length: 8 }, (_, at) => [
    `  v${at}:`,
    ...Array.from({ length: 100 }, () => `    ${word()} ${word()}: ${word()} ${word()}`),
  ]);
  const phrases = Array.from({ length: templates }, (_, at) => {
    const variable = `$v${at % 8}`;
    return `  ${word()} ${word()} ${word()} ${variable}?: $opening ${choice(5)} ${word()} ${choice(5)} ${word()} ${choice(4)} ${variable} $closing`;
  });
  const rules = [`  opening: ${choice(5)}`, `  closing: ${choice(5)}`];
  return ['rules:', ...rules, 'variables:', ...variables.flat(), 'phrases:', ...phrases].join('\n');
}

/** In a process of its own, so that the peak is the build's. */
async function largeBuild(): Promise<void> {
  const source = join(folder, 'large.yaml');
  writeFileSync(source, largeGrammar(scaled(40)));
  const script = `
    const { buildPhrasebook } = await import(${JSON.stringify(import.meta.resolve('restitch/phrasebook'))});
    const { phrases, variations, rows } = await buildPhrasebook(process.argv[1], { out: process.argv[2] });
    const built = { 'core sentences': phrases, variations, 'rows kept': rows };
    console.log(JSON.stringify({ ...built, 'build, s': process.uptime(), 'peak, MB': process.resourceUsage().maxRSS / 1024 }));`;
  const printed = execFileSync(process.execPath, ['--input-type=module', '--eval', script, source, out], {
    encoding: 'utf8',
  });
  printTable('Building a large grammar', [JSON.parse(printed)]);
}

try {
  const [, , examples] = process.argv;
  if (examples) await besideNlpJs(examples, 'en');
  else {
    await besideNlpJs(
      fileURLToPath(new URL('../examples/abdominal-pain/interview.yaml', import.meta.url)),
      'fr',
    );
    await largeBuild();
  }
} finally {
  rmSync(folder, { recursive: true });
}
