import { extname } from 'node:path';
import type { Corpus } from './corpus.js';
import { examplesCorpus } from './examples-corpus.js';
import { grammarCorpus, type Sampling } from './grammar-corpus.js';
import { readCsvExamples, readJsonExamples } from './read-examples.js';

/** Reads a grammar or examples, by the file's extension. */
export async function readSource(file: string, sampling: Sampling): Promise<Corpus> {
  switch (extname(file).toLowerCase()) {
    case '.yaml':
    case '.yml':
      return grammarCorpus(file, sampling);
    case '.csv':
    case '.tsv':
      return examplesCorpus(await readCsvExamples(file), file);
    case '.jsonl':
    case '.ndjson':
      return examplesCorpus(await readJsonExamples(file), file);
    default:
      throw new Error(`${file}: expected a grammar (.yaml) or examples (.csv, .tsv or .jsonl)`);
  }
}
