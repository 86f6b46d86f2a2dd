import type { BotScores } from '@restitch/lab/papers/replies/score-bots';
import { Command } from 'commander';
import { type ModelFlags, modelOptions, restitchFrom } from '../model-options.js';
import { progressBar } from '../progress.js';
import { repeatable } from '../repeatable.js';
import { reportFault } from '../report-fault.js';
import { table } from '../table.js';

const LABELS = {
  original: 'original turn',
  restored: 'Restitch',
  reference: 'reference',
  better: 'better of two',
};
const HEADER = ['given', 'first', 'gain', '95% paired interval', 'better', 'same', 'worse', 'not restored'];
const SIGNED = new Intl.NumberFormat('en', {
  signDisplay: 'exceptZero',
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
});

export const evalBotsCommand = modelOptions(new Command('eval-bots'))
  .summary('score reply models with and without restoration')
  .description('Count how often the true reply ranks first, given each turn as typed and as restored.')
  .argument(
    '<file...>',
    'JSON Lines rows with "history", "text", "reply" and perhaps "restored" and "distractors"',
  )
  .requiredOption('--bot <dir>', 'a folder that train-bot wrote; repeat it for more', repeatable)
  .option('--json', 'print the scores as JSON')
  .action(async (files: string[], flags: ModelFlags & { bot: string[]; json?: boolean }): Promise<void> => {
    const { readContests } = await import('@restitch/lab/papers/replies/read-contests');
    const { scoreBots } = await import('@restitch/lab/papers/replies/score-bots');
    const sets = await Promise.all(
      files.map(async (file) => ({ file, rows: await readContests(file, reportFault) })),
    );
    const restitch = restitchFrom(flags);
    await restitch.ready();
    const results: (BotScores & { file: string })[] = [];
    for (const { file, rows } of sets) {
      for (const scores of await scoreBots(flags.bot, rows, restitch, (total) => progressBar(file, total))) {
        results.push({ file, ...scores });
        if (!flags.json) console.log(describe(file, scores));
      }
    }
    if (flags.json) console.log(JSON.stringify(results, null, 2));
    await restitch.close();
  });

function describe(file: string, { bot, rows, chance, given }: BotScores): string {
  const lines = given.map(({ turn, first, gain, better, same, worse, notRestored }) => {
    if (turn === 'original') return [LABELS[turn], first];
    const interval = `${SIGNED.format(gain.low)} to ${SIGNED.format(gain.high)}`;
    return [LABELS[turn], first, SIGNED.format(gain.difference), interval, better, same, worse, notRestored];
  });
  return `${bot} on ${file}: ${rows} rows, chance ${chance.toFixed(1)}\n${table([HEADER, ...lines])}\n`;
}
