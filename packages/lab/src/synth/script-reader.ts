import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { type Lists, listNameOf } from './script-draw.js';
import { parseScript, type ScriptLine } from './script-parser.js';
import { variablesOf } from './script-pattern.js';

export interface Conversation {
  /** The part of a row's id before `#`, such as `template-travel:12`. */
  id: string;
  file: string;
  lines: readonly ScriptLine[];
  lists: Lists;
  /** log2 of the number of ways to fill the variables. */
  variety: number;
}

/** Reads every `*.txt` under a language's folder. Each error is `file:line: cause`. */
export function readScripts(folder: string): { conversations: Conversation[]; errors: string[] } {
  const scripts = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.txt'))
    .sort()
    .map((name) => {
      const file = join(folder, name);
      return { name, file, ...parseScript(readFileSync(file, 'utf8'), file) };
    });
  const shared = scripts.filter(({ name }) => basename(name).startsWith('lists'));
  const errors = scripts.flatMap((script) => script.errors);
  const conversations: Conversation[] = [];
  for (const script of scripts) {
    const { name, file } = script;
    const beside = shared.filter((other) => dirname(other.name) === dirname(name));
    const fileLists = [...shared, ...beside, script].flatMap(({ lists }) => [...lists]);
    const source = name.startsWith('templates') ? 'template' : 'free';
    for (const { line, lines, lists: local } of script.conversations) {
      const lists = new Map([...fileLists, ...local]);
      const sizes = new Map<string, number>();
      let at = line;
      try {
        for (const { line: number, text, restored = [] } of lines) {
          at = number;
          for (const variable of variablesOf([...text, ...restored])) measure(variable, lists, sizes, []);
        }
        const variety = [...sizes.values()].reduce((sum, size) => sum + Math.log2(size), 0);
        conversations.push({
          id: `${source}-${basename(name, '.txt')}:${line}`,
          file,
          lines,
          lists,
          variety,
        });
      } catch (error) {
        errors.push(`${file}:${at}: ${(error as Error).message}`);
      }
    }
  }
  return { conversations, errors };
}

/** Checks that a variable can be drawn, and records the size of each list that it reaches. */
function measure(variable: string, lists: Lists, sizes: Map<string, number>, path: string[]): void {
  if (path.includes(variable)) throw new Error(`<<${variable}>> is defined by itself`);
  if (sizes.has(variable)) return;
  const name = listNameOf(variable, lists);
  const list = lists.get(name);
  if (!list) throw new Error(`<<${variable}>> has no list`);
  const draws = [...sizes.keys()].filter((other) => listNameOf(other, lists) === name).length;
  if (draws >= list.length) throw new Error(`<<${name}>> has too few values for <<${variable}>>`);
  sizes.set(variable, list.length - draws);
  for (const inner of list.flatMap(variablesOf)) measure(inner, lists, sizes, [...path, variable]);
}
