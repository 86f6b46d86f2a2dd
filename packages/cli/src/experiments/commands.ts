import type { Command } from 'commander';
import { reportCommand } from './report-command.js';
import { reviewCommand } from './review-command.js';
import { serveCommand } from './serve-command.js';

export const experimentCommands: Command[] = [reportCommand, reviewCommand, serveCommand];
