import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Conversation } from '@restitch/core';
import { scoreWords } from '../../scores/tokens.js';

export interface ReplyModel {
  /** How well each reply follows the conversation. Higher is better; only one turn's scores are comparable. */
  score(conversation: Conversation, replies: readonly string[]): Promise<number[]>;
  close(): Promise<void>;
}

export type Kind = 'mmi' | 'smn';

export interface Recipe {
  /** Default: as for the example bot. */
  epochs?: number;
  seed: number;
}

const FORMAT = 1;
const MANIFEST = 'replies.json';
export const MAX_WORDS = 31;

/** What a reply model reads of a text: its first words, in Chinese its characters, without punctuation. */
export function modelWords(text: string): string[] {
  return scoreWords(text).slice(0, MAX_WORDS);
}

export function writeManifest(folder: string, kind: Kind, settings: object): void {
  writeFileSync(join(folder, MANIFEST), `${JSON.stringify({ format: FORMAT, kind, ...settings })}\n`);
}

export function readManifest<Settings>(folder: string): Settings & { kind: Kind } {
  const file = join(folder, MANIFEST);
  if (!existsSync(file)) throw new Error(`${folder} is not a reply model's folder: it has no ${MANIFEST}`);
  const manifest = JSON.parse(readFileSync(file, 'utf8'));
  if (manifest.format !== FORMAT) {
    throw new Error(`${file} has format ${manifest.format}, and this version reads format ${FORMAT}`);
  }
  return manifest;
}

/** The item with the highest score; the first of equals. */
export function bestOf<Item>(items: readonly Item[], scores: readonly number[]): Item | undefined {
  return items[scores.indexOf(Math.max(...scores))];
}
