import type { PhrasebookOptions } from '@restitch/phrasebook';
import { Command } from 'commander';
import { writeLine } from '../write-line.js';
import { bookOptions } from './book-options.js';
import { readTurns } from './read-turns.js';

const INVALID = { phrase: null, reason: 'invalid-input', elliptical: false, candidates: [] };

export const matchCommand = bookOptions(new Command('match'))
  .summary('match rows, one answer a line')
  .description(
    'Read rows with "text" and optional "history", and write "phrase" and "candidates" for each, in order.',
  )
  .addHelpText(
    'after',
    `
"phrase" is null when the turn is declined. A bad row is also named on standard error, and the
exit status is then 1.

Example:
  echo '{"text":"vous avez de la fièvre ?"}' | restitch phrasebook match book`,
  )
  .action(async (folder: string, file: string, flags: PhrasebookOptions): Promise<void> => {
    const { loadPhrasebook } = await import('@restitch/phrasebook');
    const book = await loadPhrasebook(folder, flags);
    for await (const { place, turn } of readTurns(file)) {
      const match = turn ? await book.match(turn.text, { history: turn.history }) : INVALID;
      await writeLine({ row: String(turn?.id ?? place), ...match });
    }
    await book.close();
  });
