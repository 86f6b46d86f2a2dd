import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Tokenizer } from '@huggingface/tokenizers';
import { LRUCache } from 'lru-cache';

/** An id or a URL takes no more encoder positions than this: its first pieces and its last. */
const MAX_PIECES = 3;
const MAX_WORD_LENGTH = 40;

/** A model folder's WordPiece vocabulary, applied word by word so that offsets stay ours. */
export class Vocabulary {
  private readonly tokenizer: Tokenizer;
  private readonly entries: Map<string, number>;
  private readonly cache = new LRUCache<string, number[]>({ max: 20_000 });

  constructor(folder: string) {
    const json = JSON.parse(readFileSync(join(folder, 'tokenizer.json'), 'utf8'));
    this.tokenizer = new Tokenizer(json, {});
    this.entries = new Map(Object.entries(json.model.vocab));
  }

  /** The id of a whole entry, or 0. */
  id(entry: string): number {
    return this.entries.get(entry) ?? 0;
  }

  pieces(word: string): number[] {
    const whole = this.entries.get(word);
    if (whole !== undefined) return [whole];
    const key = word.slice(0, MAX_WORD_LENGTH);
    let ids = this.cache.get(key);
    if (!ids) {
      const all: number[] = this.tokenizer.encode(key, { add_special_tokens: false }).ids;
      ids = all.length > MAX_PIECES ? [...all.slice(0, MAX_PIECES - 1), ...all.slice(-1)] : all;
      if (ids.length === 0) ids = [this.id('[UNK]')];
      this.cache.set(key, ids);
    }
    return ids;
  }
}
