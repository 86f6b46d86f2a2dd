import { type Pattern, parseList, parsePattern } from './script-pattern.js';

export interface ScriptLine {
  line: number;
  /** An `option` is a `U?:` line: it gives a row and stays out of the history. */
  kind: 'user' | 'option' | 'bot';
  text: Pattern;
  restored?: Pattern;
}

export interface ScriptBlock {
  line: number;
  lists: Map<string, Pattern[]>;
  lines: ScriptLine[];
}

export interface ParsedScript {
  /** Lists for the whole file. */
  lists: Map<string, Pattern[]>;
  conversations: ScriptBlock[];
  /** Each as `file:line: cause`. A conversation with a fault is left out. */
  errors: string[];
}

interface Entry {
  line: number;
  source: string;
}

const KINDS = { U: 'user', 'U?': 'option', B: 'bot' } as const;
/** An arrow outside a code span. */
const ARROW = /\s*=>\s*(?=(?:[^`]*`[^`]*`)*[^`]*$)/;

/** Parses a script file; docs/training-data.md has the format. */
export function parseScript(source: string, file: string): ParsedScript {
  const script: ParsedScript = { lists: new Map(), conversations: [], errors: [] };
  for (const entries of splitBlocks(source)) {
    const block: ScriptBlock = { line: entries[0]?.line ?? 1, lists: new Map(), lines: [] };
    const onlyLists = entries.every((entry) => entry.source.startsWith('<<'));
    const errorsBefore = script.errors.length;
    for (const entry of entries) {
      try {
        if (entry.source.startsWith('<<')) addList(entry, onlyLists ? script.lists : block.lists);
        else block.lines.push(parseLine(entry));
      } catch (error) {
        script.errors.push(`${file}:${entry.line}: ${(error as Error).message}`);
      }
    }
    if (!onlyLists && script.errors.length === errorsBefore) script.conversations.push(block);
  }
  return script;
}

function splitBlocks(source: string): Entry[][] {
  const blocks: Entry[][] = [[]];
  const lines = source.replace(/^\uFEFF/, '').split(/\r?\n/);
  for (const [index, raw] of lines.entries()) {
    const text = raw.trimEnd();
    const last = blocks.at(-1)?.at(-1);
    if (text === '') blocks.push([]);
    else if (last && text.startsWith('  ')) last.source += `\n${text === '  .' ? '' : text.slice(2)}`;
    else if (!text.startsWith('#')) blocks.at(-1)?.push({ line: index + 1, source: text });
  }
  return blocks.filter((block) => block.length > 0);
}

function addList({ source }: Entry, lists: Map<string, Pattern[]>): void {
  const [, name, values] = /^<<([^<>\s]+)>>\s*=\s*(.+)$/s.exec(source) ?? [];
  if (!name || !values) throw new Error('a list is written "<<name>> = one | two"');
  if (lists.has(name)) throw new Error(`<<${name}>> is defined twice`);
  lists.set(name, parseList(values));
}

function parseLine({ line, source }: Entry): ScriptLine {
  const [, mark, body] = /^(U\??|B):\s*(.*)$/s.exec(source) ?? [];
  if (!mark) throw new Error('a line starts with "U:", "U?:", "B:", "<<name>> =", "#" or two spaces');
  const kind = KINDS[mark as keyof typeof KINDS];
  const [text, restored, extra] = kind === 'bot' ? [body] : (body ?? '').split(ARROW);
  if (!text) throw new Error('the message is empty');
  if (restored === '') throw new Error('nothing follows "=>"');
  if (extra !== undefined) throw new Error('a turn has one "=>"; put any other in a code span');
  return { line, kind, text: parsePattern(text), ...(restored && { restored: parsePattern(restored) }) };
}
