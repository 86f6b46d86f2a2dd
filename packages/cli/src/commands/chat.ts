import { createInterface } from 'node:readline';
import type { Decision, Message, Restitch } from '@restitch/core';
import { Command } from 'commander';
import { type ModelFlags, modelOptions, restitchFrom } from '../model-options.js';
import { showDecision } from '../show-decision.js';

const DEMO = [
  ["What's the weather in Paris?", 'Sunny, 21 °C.', 'and in Rome?', 'Cloudy, 18 °C.', 'thanks!', ''],
  ['I need a waterproof watch', 'The **Garmin Venu 3** is a good choice.', 'how much is it?', ''],
  ['北京明天天气怎么样？', '晴，最高 25 度。', '那上海呢？', ''],
].flatMap((lines) => [...lines, '/new']);

export const chatCommand = modelOptions(new Command('chat'))
  .summary('type a conversation and watch it being restored')
  .description('Type both sides in turn. An empty reply skips the bot, /new starts over, and Ctrl-D ends.')
  .option('--demo', 'play a short conversation first, then chat only if there is a terminal')
  .action(async (flags: ModelFlags & { demo?: boolean }): Promise<void> => {
    const restitch = restitchFrom(flags);
    await restitch.ready();
    if (flags.demo) await converse(restitch, DEMO);
    if (process.stdin.isTTY) {
      console.log(
        'Type both sides in turn. An empty reply skips the bot, /new starts over, and Ctrl-D ends.\n',
      );
      const terminal = createInterface({ input: process.stdin, output: process.stdout });
      let open = true;
      terminal.on('close', (): void => {
        open = false;
      });
      await converse(restitch, terminal, (prompt) => {
        terminal.setPrompt(prompt);
        if (open) terminal.prompt();
      });
      console.log();
    } else if (!flags.demo) await converse(restitch, createInterface({ input: process.stdin }));
    await restitch.close();
  });

/** Takes lines as the user's and the bot's in turn. Without `ask`, nobody sees them typed, so they are echoed. */
async function converse(
  restitch: Restitch,
  lines: Iterable<string> | AsyncIterable<string>,
  ask?: (prompt: string) => void,
): Promise<void> {
  let history: Message[] = [];
  let role: Message['role'] = 'user';
  const prompt = (): string => (role === 'user' ? 'you: ' : 'bot: ');
  ask?.(prompt());
  for await (const text of lines) {
    if (text.trim() === '/new') {
      [history, role] = [[], 'user'];
      console.log();
    } else if (!text.trim()) role = 'user';
    else {
      if (!ask) console.log(prompt() + text);
      const decision: Decision | undefined =
        role === 'user' ? await restitch.restore({ history, text }) : undefined;
      if (decision && history.length > 0) console.log(showDecision(decision));
      history.push({ role, text, restored: decision?.restored });
      role = decision ? 'bot' : 'user';
    }
    ask?.(prompt());
  }
}
