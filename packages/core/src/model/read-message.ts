import MarkdownIt, { type Token } from 'markdown-it';
import { splitWords, type Word } from '../split-words.js';

export const Mark = { none: 0, strong: 1, code: 2, heading: 3, link: 4 } as const;

export interface MarkedWord extends Word {
  mark: number;
}

/** A paragraph, a heading, a table cell or a line of code. No span crosses two. */
export interface Block {
  words: MarkedWord[];
  /** The number of the list item or table row that it opens, else 0. */
  item: number;
}

// Without these rules every token's content stands verbatim in the source, so words keep their offsets.
const markdown = new MarkdownIt().disable(['escape', 'entity', 'code', 'lheading', 'reference']);
markdown.normalizeLink = (url: string): string => url;
markdown.normalizeLinkText = (url: string): string => url;

const HAS_MARKS = /[*_`[<~\n]/;
const ASCII_WORD_END = /\w$/;

/** The words of a history message, without its Markdown marks. */
export function readMessage(source: string): Block[] {
  const reader = new BlockReader(source);
  if (!HAS_MARKS.test(source)) reader.add(source, Mark.none);
  // One line is never a list: "1984. That one" keeps its number.
  else
    reader.readBlocks(source.includes('\n') ? markdown.parse(source, {}) : markdown.parseInline(source, {}));
  return reader.blocks.filter((block) => block.words.length > 0);
}

class BlockReader {
  readonly blocks: Block[] = [];
  private block: Block | undefined;
  private cursor = 0;
  private spaced = false;
  private item = 0;

  constructor(private readonly source: string) {}

  readBlocks(tokens: Token[]): void {
    let count = 0;
    let mark: number = Mark.none;
    for (const token of tokens) {
      const { type, level } = token;
      if (level === 0 && /^(?:bullet_list|table)_open$/.test(type)) count = 0;
      else if (type === 'list_item_open' && level === 1) this.item = Number(token.info) || ++count;
      else if (type === 'tr_open') this.item = count++;
      else if (type === 'heading_open') mark = Mark.heading;
      else if (type === 'heading_close') mark = Mark.none;
      else if (type === 'inline') this.readInline(token.children ?? [], mark);
      else if (type === 'fence') {
        for (const line of token.content.split('\n')) {
          this.add(line.trim(), Mark.code);
          this.block = undefined;
        }
      }
    }
  }

  private readInline(tokens: Token[], outer: number): void {
    let mark = outer;
    let href = '';
    for (let at = 0; at < tokens.length; at++) {
      const token = tokens[at] as Token;
      const literal = this.literalEmphasis(tokens, at);
      if (literal) {
        this.add(literal, mark);
        at += 2;
      } else if (token.type === 'text') this.add(token.content, mark);
      else if (token.type === 'code_inline') this.add(token.content, Mark.code);
      else if (token.type.endsWith('break')) this.block = undefined;
      else if (token.type === 'link_open') {
        href = token.markup === 'autolink' ? '' : String(token.attrGet('href') ?? '');
        mark = Mark.link;
      } else if (token.type === 'link_close' && href && tokens[at - 1]?.content !== href) {
        this.block = undefined;
        this.add(href, Mark.link);
        this.block = undefined;
        mark = outer;
      } else if (token.nesting !== 0) mark = token.nesting > 0 ? Mark.strong : outer;
    }
    this.block = undefined;
  }

  /** `__init__` and `2*3*4` are emphasis to Markdown, but not to whoever typed them. */
  private literalEmphasis(tokens: Token[], at: number): string | undefined {
    const [open, inner, close] = [tokens[at], tokens[at + 1], tokens[at + 2]];
    if (open?.nesting !== 1 || !open.markup || inner?.type !== 'text' || close?.nesting !== -1)
      return undefined;
    const dunder = open.markup === '__' && /^[a-z_]+$/.test(inner.content);
    const product = open.markup === '*' && ASCII_WORD_END.test(tokens[at - 1]?.content ?? '');
    return dunder || product ? open.markup + inner.content + open.markup : undefined;
  }

  add(text: string, mark: number): void {
    const found = this.source.indexOf(text, this.cursor);
    const offset = found < 0 ? this.cursor : found;
    if (found >= 0) this.cursor = found + text.length;
    // "**Rome**'s": the clitic needs something to lean on to be read as one.
    const leaning = !this.spaced && /^['’]/.test(text) && this.block !== undefined;
    const words = leaning ? splitWords(`)${text}`).slice(1) : splitWords(text);
    const shift = leaning ? offset - 1 : offset;
    for (const word of words) {
      if (!this.block) {
        this.block = { words: [], item: this.item };
        this.blocks.push(this.block);
        this.item = 0;
      }
      const spaced = word.spaced || this.spaced;
      this.block.words.push({
        text: word.text,
        key: word.key,
        start: word.start + shift,
        end: word.end + shift,
        spaced,
        mark,
      });
      this.spaced = false;
    }
    if (text) this.spaced = /\s$/.test(text.slice(-1));
  }
}
