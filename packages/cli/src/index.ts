import { readFileSync } from 'node:fs';
import { packageFile } from '@restitch/lab/package-file';
import { Command } from 'commander';
import { chatCommand } from './commands/chat.js';
import { evalCommand } from './commands/eval.js';
import { restoreCommand } from './commands/restore.js';
import { synthCommand } from './commands/synth.js';
import { trainCommand } from './commands/train.js';
import { experimentCommands } from './experiments/commands.js';
import { papersCommand } from './papers/commands.js';
import { phrasebookCommands } from './phrasebook/commands.js';

const { version, description } = JSON.parse(readFileSync(packageFile('package.json'), 'utf8'));
const program = new Command('restitch').description(description).version(version);
const commands = [
  restoreCommand,
  evalCommand,
  chatCommand,
  synthCommand,
  trainCommand,
  ...experimentCommands,
  ...phrasebookCommands,
  papersCommand,
];
for (const command of commands) program.addCommand(command);

// `restitch restore | head` closes the pipe early, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException): void => {
  if (error.code !== 'EPIPE') console.error(`restitch: ${error.message}`);
  process.exit(error.code === 'EPIPE' ? process.exitCode : 1);
});

program.parseAsync().catch((error: Error): void => {
  console.error(`restitch: ${error.message}`);
  process.exitCode = 1;
});
