// A whole `restore` call beside a BERT-base pass and a T5-base rewriter, on the same tokens, runtime and thread count.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import {
  buildWindow,
  encode,
  HAN,
  loadRuntime,
  readManifest,
  splitWords,
  TOKEN_WIDTH,
  Vocabulary,
} from '@restitch/core/model';
import { type Conversation, createRestitch, type Restitch } from 'restitch';
import { bertBase } from './bert-base.ts';
import { WORKLOADS } from './conversations.ts';
import { percentile, printTable, scaled } from './measure.ts';
import { t5Base } from './t5-base.ts';

const runtime = await loadRuntime();
const [bert, t5] = [await bertBase(runtime), await t5Base(runtime)];

/** For each conversation, the ids that our model reads, and how many tokens a rewriter writes for our output. */
async function baselineInputs(
  restitch: Restitch,
  conversations: Conversation[],
): Promise<{ ids: Int32Array; length: number }[]> {
  const language = HAN.test(conversations[0]?.text ?? '') ? 'zh' : 'en';
  const folder = fileURLToPath(new URL(`../packages/core/models/${language}`, import.meta.url));
  const vocabulary = new Vocabulary(folder);
  return Array.fromAsync(conversations, async (conversation) => {
    const window = buildWindow(conversation, readManifest(folder).window);
    if (!window) throw new Error('a workload has a turn too long for the model');
    const ids = Int32Array.from(encode(window, vocabulary).tokens.filter((_, at) => at % TOKEN_WIDTH === 0));
    // A token for each word, and one to end.
    return { ids, length: splitWords((await restitch.restore(conversation)).restored).length + 1 };
  });
}

async function timeEach<T>(inputs: T[], work: (input: T) => Promise<unknown>): Promise<number[]> {
  const times: number[] = [];
  for (const input of inputs) {
    const started = performance.now();
    await work(input);
    times.push(performance.now() - started);
  }
  return times;
}

async function restore(restitch: Restitch, conversation: Conversation): Promise<void> {
  const { model, reason } = await restitch.restore(conversation);
  if (!model) throw new Error(`a turn never reached the model: ${reason}`);
}

/** Turns a second with 16 callers. */
async function throughput(restitch: Restitch, conversations: Conversation[]): Promise<number> {
  const turns = Array.from({ length: scaled(3) }, () => conversations).flat();
  const started = performance.now();
  await Promise.all(Array.from({ length: 16 }, () => timeEach(turns, (turn) => restore(restitch, turn))));
  return (16 * turns.length * 1000) / (performance.now() - started);
}

const [one, two] = [1, 2].map((processes) => createRestitch({ processes, deadlineMs: Infinity })) as [
  Restitch,
  Restitch,
];
await Promise.all([one.ready(), two.ready()]);
const rows = [];
for (const [name, conversations] of Object.entries(WORKLOADS)) {
  const inputs = await baselineInputs(one, conversations);
  // These also warm the engines up.
  const [single, double] = [await throughput(one, conversations), await throughput(two, conversations)];
  const [ours, encoded, generated]: [number[], number[], number[]] = [[], [], []];
  const rounds = scaled(6);
  for (let round = 0; round < rounds; round++) {
    for (const _ of [1, 2, 3]) ours.push(...(await timeEach(conversations, (turn) => restore(one, turn))));
    encoded.push(...(await timeEach(inputs, ({ ids }) => bert(ids))));
    const share = inputs.filter((_, at) => at % rounds === round);
    generated.push(...(await timeEach(share, ({ ids, length }) => t5(ids, length))));
  }
  const median = percentile(ours, 0.5);
  rows.push({
    history: name,
    tokens: String(
      percentile(
        inputs.map(({ ids }) => ids.length),
        0.5,
      ),
    ),
    'p50 ms': median,
    'p95 ms': percentile(ours, 0.95),
    'times faster than BERT-base': percentile(encoded, 0.5) / median,
    'than T5-base': percentile(generated, 0.5) / median,
    'turns/s': single,
    'gain of 2 processes': double / single,
  });
}
await Promise.all([one.close(), two.close()]);
printTable('A whole restore call, one thread', rows);

// In a plain Node process, which holds neither BERT-base nor a TypeScript loader.
const MEMORY_PROBE = `
  import { execFileSync } from 'node:child_process';
  import { text } from 'node:stream/consumers';
  import { createRestitch } from 'restitch';
  const { options, turns } = JSON.parse(await text(process.stdin));
  const restitch = createRestitch(options);
  for (const turn of turns) await restitch.restore(turn);
  const engine = execFileSync('ps', ['-A', '-o', 'ppid=,rss=,args='], { encoding: 'utf8' })
    .split('\\n').map((line) => line.trim().split(/\\s+/))
    .find((fields) => fields[0] === String(process.pid) && fields.join(' ').includes('engine-main.js'));
  console.log(JSON.stringify([process.memoryUsage.rss() / 2 ** 20, engine[1] / 1024]));`;
const { 'short, Chinese': chinese = [], ...english } = WORKLOADS;
const setups: [name: string, options: object, turns: Conversation[]][] = [
  ['English, language fixed', { language: 'en' }, Object.values(english).flat()],
  ['English, language detected', {}, Object.values(english).flat()],
  ['both languages', {}, [...Object.values(english).flat(), ...chinese]],
];
printTable(
  'Resident memory',
  setups.map(([name, options, turns]) => {
    const input = JSON.stringify({ options, turns });
    const output = execFileSync(process.execPath, ['--input-type=module', '-e', MEMORY_PROBE], {
      input,
      encoding: 'utf8',
    });
    const [app, engine] = JSON.parse(output);
    return { loaded: name, 'app MB': app, 'engine MB': engine, 'in all MB': app + engine };
  }),
);
