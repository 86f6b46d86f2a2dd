import { readdir } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { MersenneTwister19937, Random } from 'random-js';
import type { Row } from '../rows/row.js';
import { englishSources } from './en/english-sources.js';
import { readUnlabelled } from './read-unlabelled.js';
import { scriptRows } from './script-rows.js';
import { weighted } from './weighted.js';
import type { ChineseDialogue } from './zh/chinese-dialogue.js';
import { chineseRows } from './zh/chinese-rows.js';
import { deletedSpanRows } from './zh/deleted-spans.js';

export interface SynthesizeOptions {
  /** `en` or `zh`. */
  language: string;
  /** A folder of `<language>.*.jsonl` files. Without it, only the sources that need no data give rows. */
  unlabelled?: string | undefined;
  seed: number;
  /** The most rows to give; fewer come when every source runs out. */
  count: number;
}

type Source = [weight: number, rows: Iterator<Row>];

const LANGUAGES = new Map<string, (random: Random, unlabelled?: string) => Promise<Source[]>>([
  ['en', englishSources],
  ['zh', chineseSources],
]);
/** Beside the weights of a language's generators, which add up to 45. */
const SCRIPT_WEIGHT = 55;

/** Training rows from all sources of a language, mixed. The share of a source that runs out goes to the others. */
export async function* synthesize({
  language,
  unlabelled,
  seed,
  count,
}: SynthesizeOptions): AsyncGenerator<Row> {
  const generators = LANGUAGES.get(language);
  if (!generators)
    throw new Error(`language must be ${[...LANGUAGES.keys()].join(' or ')}, not "${language}"`);
  if (!Number.isInteger(count) || count < 0) throw new Error(`count must be a whole number, not ${count}`);
  if (!Number.isInteger(seed)) throw new Error(`seed must be a whole number, not ${seed}`);
  if (
    unlabelled !== undefined &&
    !(await readdir(unlabelled)).some((name) => name.startsWith(`${language}.`))
  ) {
    throw new Error(`${unlabelled} holds no ${language}.*.jsonl file`);
  }
  const random = new Random(MersenneTwister19937.seed(seed));
  const scripts = fileURLToPath(new URL(`../../scripts/${language}`, import.meta.url));
  let sources: Source[] = [
    [SCRIPT_WEIGHT, scriptRows(scripts, random)],
    ...(await generators(random, unlabelled)),
  ];
  for (let given = 0; given < count && sources.length > 0;) {
    const rows = weighted(random, sources);
    const next = rows.next();
    if (next.done) {
      sources = sources.filter(([, other]) => other !== rows);
    } else {
      given++;
      yield next.value;
    }
  }
}

/** Chinese pretraining rows, with noisy labels: real turns less a phrase that stands in their history. */
export async function synthesizeDeletions(
  options: Omit<SynthesizeOptions, 'language'> & { rows: Row[] },
): Promise<Row[]> {
  const random = new Random(MersenneTwister19937.seed(options.seed));
  const dialogues = await chineseDialogues(options.unlabelled);
  return random.shuffle(deletedSpanRows({ dialogues, rows: options.rows, random })).slice(0, options.count);
}

async function chineseSources(random: Random, unlabelled?: string): Promise<Source[]> {
  const dialogues = await chineseDialogues(unlabelled);
  return [[45, random.shuffle(chineseRows({ dialogues, random })).values()]];
}

function chineseDialogues(unlabelled?: string): Promise<ChineseDialogue[]> {
  return readUnlabelled(unlabelled, 'zh.dialogues.jsonl', (dialogue: ChineseDialogue) => {
    if (!Array.isArray(dialogue.turns)) throw new Error('"turns" must be a list');
    return dialogue;
  });
}
