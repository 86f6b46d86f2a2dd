import type { ReviewFile } from '@restitch/lab/experiments/review/review-file';
import { Command } from 'commander';
import { type ModelFlags, modelOptions, restitchFrom } from '../model-options.js';
import { numberFrom } from '../number-option.js';
import { progressBar } from '../progress.js';
import { repeatable } from '../repeatable.js';
import { reportFault } from '../report-fault.js';
import { table } from '../table.js';
import { type Address, addressOptions } from './address-options.js';

interface ReviewFlags {
  review: string;
}

interface ReplayFlags extends ReviewFlags, ModelFlags {
  bot: string;
  body: string;
  reply: string;
  header?: string[];
  timeout: number;
  sample: number;
}

const DEFAULT_BODY = '{"session":"$session","history":"$history","text":"$text"}';

export const reviewCommand = new Command('review')
  .summary("judge your bot's replies to original and restored turns, side by side")
  .description('Replay turns against your bot with both texts, judge the replies blind, and get the table.');

function step(name: string, description: string): Command {
  return reviewCommand
    .command(name)
    .description(description)
    .option('--review <file>', 'where the review is kept', 'review.jsonl');
}

async function open(path: string): Promise<ReviewFile> {
  const { ReviewFile } = await import('@restitch/lab/experiments/review/review-file');
  return ReviewFile.open(path, console.error);
}

async function openReplayed(path: string): Promise<ReviewFile> {
  const review = await open(path);
  if (review.turns.size === 0)
    throw new Error(`there is no review in ${path}; run "restitch review replay" first`);
  return review;
}

async function printTable(review: ReviewFile, json = false): Promise<void> {
  const { reviewTable } = await import('@restitch/lab/experiments/review/review-table');
  const columns = reviewTable(review.turns.values());
  const rows = [
    ['', ...columns.map(({ label }) => label)],
    ['Turns', ...columns.map(({ turns }) => String(turns))],
    ['%', ...columns.map(({ percent }) => percent)],
  ];
  const byKey = Object.fromEntries(columns.map(({ key, turns, percent }) => [key, { turns, percent }]));
  console.log(json ? JSON.stringify(byKey, null, 2) : table(rows));
}

modelOptions(step('replay', 'get both replies for a sample of turns; run it again to resume'))
  .argument('<file...>', 'logs with text, or JSON Lines rows with "history" and "text"')
  .requiredOption('--bot <url>', 'where to POST a turn; the bot must have restoration off')
  .option('--body <json>', 'what to send', DEFAULT_BODY)
  .option('--reply <path>', 'the dotted path of the reply in a JSON answer', 'reply')
  .option('--header <name: value>', 'a header to send; repeatable', repeatable)
  .option('--timeout <seconds>', 'how long to wait for a reply', numberFrom(0.001, 3600), 60)
  .option('--sample <n>', 'how many turns to draw', numberFrom(1, 100_000, { whole: true }), 300)
  .action(async (files: string[], flags: ReplayFlags): Promise<void> => {
    const { httpBot } = await import('@restitch/lab/experiments/review/http-bot');
    const { replay } = await import('@restitch/lab/experiments/review/replay');
    const { sampleTurns } = await import('@restitch/lab/experiments/review/sample-turns');
    const { bot: url, body, reply, header: headers = [] } = flags;
    const bot = httpBot({ url, body, reply, headers, timeoutMs: Math.ceil(flags.timeout * 1000) });
    const review = await open(flags.review);
    const turns = await sampleTurns(files, flags.sample, reportFault);
    if (turns.length === 0)
      throw new Error('found no turn with a history; a log needs the option { text: true }');

    const restitch = restitchFrom(flags);
    const bar = progressBar('Replaying', turns.length);
    try {
      const onProgress = (done: number): void => bar.update(done);
      await replay(turns, review, { bot, restore: restitch.restore, onFault: reportFault, onProgress });
    } finally {
      bar.stop();
      await restitch.close();
    }
    await printTable(review);
  });

addressOptions(step('judge', 'serve the page for judging replies and correcting restorations'), 8788).action(
  async (flags: ReviewFlags & Address): Promise<void> => {
    const { serve } = await import('./server/serve.js');
    const { reviewRoutes } = await import('./server/review-routes.js');
    await serve(reviewRoutes(await openReplayed(flags.review)), flags, { label: 'Review' });
  },
);

step('table', 'print the shares of better, similar, worse and not restored')
  .option('--json', 'print JSON')
  .action(async (flags: ReviewFlags & { json?: boolean }): Promise<void> => {
    await printTable(await openReplayed(flags.review), flags.json);
  });

step('export', 'print the corrected turns as training rows').action(
  async (flags: ReviewFlags): Promise<void> => {
    for (const row of (await openReplayed(flags.review)).corrections()) console.log(JSON.stringify(row));
  },
);
