import { Command } from 'commander';
import { evalBotsCommand } from './replies-eval.js';
import { trainBotCommand } from './replies-train.js';
import { restorersCommand } from './restorers.js';
import { tableCommand } from './table.js';

export const papersCommand = new Command('papers')
  .description("train and score the systems of Pan et al.'s paper")
  .addCommand(restorersCommand)
  .addCommand(tableCommand)
  .addCommand(trainBotCommand)
  .addCommand(evalBotsCommand);
