// A medical interpreter: the doctor types French, and confirms each sentence before the patient sees it translated.
// Run it with: node examples/abdominal-pain/main.ts [en|es]
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { buildPhrasebook, type Candidate, loadPhrasebook } from 'restitch/phrasebook';

const language = process.argv[2] ?? 'en';
if (language !== 'en' && language !== 'es') {
  console.error(`The patient's language must be en or es, not ${language}.`);
  process.exit(1);
}

console.log('A demonstration, not clinically checked. Do not use it with patients.');
const out = await mkdtemp(join(tmpdir(), 'abdominal-pain-'));
await buildPhrasebook(join(import.meta.dirname, 'interview.yaml'), { out });
const interview = (await loadPhrasebook(out)).interview();
await rm(out, { recursive: true });
console.log('Ask in French: "vous avez mal au ventre ?", then "et dans le dos ?". Ctrl+D ends.');

const lines = createInterface({ input: process.stdin, output: process.stdout });
function prompt(text: string): void {
  lines.setPrompt(text);
  process.stdout.write(text);
}

let offered: Candidate[] = [];
prompt('\ndoctor> ');
for await (const line of lines) {
  const chosen = offered[Number(line) - 1];
  if (chosen) console.log(`patient> ${interview.confirm(chosen.phrase)[language]}`);
  else if (offered.length > 0) console.log('Nothing was shown to the patient.');
  const isQuestion = offered.length === 0 && line.trim() !== '';
  offered = isQuestion ? await offer(line) : [];
  prompt(offered.length > 0 ? 'Confirm by number, or press Enter to cancel> ' : '\ndoctor> ');
}

async function offer(question: string): Promise<Candidate[]> {
  const { reason, candidates } = await interview.ask(question);
  const shown = candidates.filter(({ confidence }) => confidence >= 0.02).slice(0, 3);
  if (reason !== 'matched')
    console.log(`No sure match (${reason}).${shown.length > 0 ? ' Did you mean:' : ''}`);
  for (const [at, { phrase, confidence }] of shown.entries()) {
    console.log(`  ${at + 1}. ${phrase} (${Math.round(100 * confidence)}%)`);
  }
  return shown;
}
