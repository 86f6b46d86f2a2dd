import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildPhrasebook, loadPhrasebook } from 'restitch/phrasebook';

export const CLINIC = 'test/phrasebook/fixtures/clinic.yaml';

export const BANK = [
  ['I lost my card', 'lost_card'],
  ['my card was stolen, help', 'lost_card'],
  ['someone took my card', 'lost_card'],
  ['what is my balance today', 'balance'],
  ['how much money is in my account', 'balance'],
  ['show me the balance of my café account', 'balance'],
  ['please close my account', 'close'],
  ['I want to close the account for good', 'close'],
];

export const jsonLines = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');
export const BANK_JSONL = jsonLines(BANK.map(([text, intent]) => ({ text, intent })));

const root = mkdtempSync(join(tmpdir(), 'restitch-phrasebook-'));
process.on('exit', () => rmSync(root, { recursive: true }));

export const newFolder = () => mkdtempSync(join(root, 'f'));

export function save(name, content) {
  const file = join(newFolder(), name);
  writeFileSync(file, content);
  return file;
}

export async function build(source, options = {}) {
  const out = newFolder();
  const report = await buildPhrasebook(source, { out, ...options });
  return { out, report, book: await loadPhrasebook(out, { encoder: options.encoder }) };
}

/** The options of a turn that follows a confirmed phrase. */
export const following = (phrase) => ({ history: [{ role: 'bot', text: phrase }] });
