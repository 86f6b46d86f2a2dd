import type { Command } from 'commander';
import { numberFrom } from '../number-option.js';

/** Adds the folder, the rows and the options that `match` and `eval` share. */
export function bookOptions(command: Command): Command {
  return command
    .argument('<dir>', 'the phrasebook folder')
    .argument('[file]', 'the rows, as JSON Lines; - is standard input', '-')
    .option(
      '--threshold <confidence>',
      'the least confidence to answer with; 0 never declines (default: 0.5)',
      numberFrom(0, 1),
    )
    .option('--confirm', 'take as context only phrases that the bot sent')
    .option('--encoder <name>', 'where to find the encoder that the phrasebook was built with');
}
