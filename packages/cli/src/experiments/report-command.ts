import { writeFile } from 'node:fs/promises';
import { Command, InvalidArgumentError } from 'commander';
import { numberFrom } from '../number-option.js';
import { repeatable } from '../repeatable.js';

interface Flags {
  json?: boolean;
  html?: string;
  outcome?: string[];
  lowerIsBetter?: string[];
  recordedOnly?: string[];
  rows: number;
}

/** `--html logs/*.jsonl` would otherwise overwrite the first log. */
function htmlPath(path: string): string {
  if (/\.html?$/i.test(path)) return path;
  throw new InvalidArgumentError('Expected a name that ends in .html.');
}

export const reportCommand = new Command('report')
  .summary('report on an experiment and on the decisions in logs')
  .description(
    'Merge logs, compare the arms of each experiment, and give a verdict. Run it as often as you like.',
  )
  .argument('<log...>', 'JSON Lines logs, in any order; - reads standard input')
  .option('--html <file>', 'also write one self-contained page with charts', htmlPath)
  .option('--json', 'print JSON in place of the summary')
  .option('--outcome <name>', 'compare only this outcome; repeatable', repeatable)
  .option(
    '--lower-is-better <name>',
    'an outcome, such as escalated, that should fall; repeatable',
    repeatable,
  )
  .option('--recorded-only <name>', 'leave out units without this yes-or-no outcome; repeatable', repeatable)
  .option('--rows <n>', 'latest decisions with text to list', numberFrom(0, 100_000, { whole: true }), 2000)
  .action(async (logs: string[], flags: Flags): Promise<void> => {
    const { reportLogs } = await import('@restitch/lab/experiments/report/report-logs');
    const { reportText } = await import('./report-text.js');
    const rows = flags.html || flags.json ? flags.rows : 0;
    const report = await reportLogs(logs, { ...flags, outcomes: flags.outcome, rows });
    console.log(flags.json ? JSON.stringify(report, null, 2) : reportText(report));
    if (!flags.html) return;
    const { reportPage } = await import('./pages/report-page.js');
    // Like a log, the page may hold what users wrote.
    await writeFile(flags.html, String(await reportPage(report)), { mode: 0o600 });
    console.error(`\nWrote ${flags.html}`);
  });
