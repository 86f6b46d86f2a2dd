import { Command } from 'commander';
import { buildCommand } from './build.js';
import { evalCommand } from './eval.js';
import { matchCommand } from './match.js';

export const phrasebookCommands: Command[] = [
  new Command('phrasebook')
    .description('map turns to approved sentences or intents')
    .addCommand(buildCommand)
    .addCommand(matchCommand)
    .addCommand(evalCommand),
];
