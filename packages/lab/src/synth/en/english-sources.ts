import type { Random } from 'random-js';
import type { Row } from '../../rows/row.js';
import { dialogueRows } from '../dialogue-rows.js';
import { withTypo } from '../vary-row.js';
import { clinicalDialogues } from './clinical-dialogues.js';
import { readCorpus } from './corpus.js';
import { pairDialogues } from './pair-dialogues.js';
import { requestDialogues } from './request-dialogues.js';
import { serviceDialogues } from './service-dialogues.js';
import type { DialogueSource } from './source.js';
import { tableDialogues } from './table-dialogues.js';
import { topicCatalogue } from './topics/topic-catalogue.js';
import { ASSISTANT, SEARCH, topicDialogues } from './topics/topic-dialogues.js';

/** A source of few distinct rows ends after this many dialogues in a row that bring no new one. */
const MAX_REPEATS = 200;

/** The English generators with their shares, in percent of all rows. */
export async function englishSources(
  random: Random,
  unlabelled?: string,
): Promise<[weight: number, rows: Iterator<Row>][]> {
  const { requests, intents, dialogues, clinical } = await readCorpus(unlabelled);
  const kinds = topicCatalogue(requests, random);
  return [
    [11, rowsOf('requests', requestDialogues(requests, random), random)],
    [8, rowsOf('pairs', pairDialogues(intents, random), random)],
    [9, rowsOf('search', topicDialogues(kinds, SEARCH, random), random)],
    [5, rowsOf('assistant', topicDialogues(kinds, ASSISTANT, random), random)],
    [6.5, rowsOf('sgd', serviceDialogues(dialogues, random), random)],
    [5, rowsOf('table', tableDialogues(kinds, random), random)],
    [0.5, rowsOf('clinical', clinicalDialogues(clinical, random), random)],
  ];
}

function* rowsOf(name: string, source: DialogueSource, random: Random): Generator<Row> {
  const seen = new Set<string>();
  for (let draw = 0, repeats = 0; repeats < MAX_REPEATS; draw++, repeats++) {
    const dialogue = source();
    if (!dialogue) return;
    for (const row of dialogueRows(`${name}-${dialogue.id}#${draw}.`, dialogue.steps)) {
      const key = [...row.history.slice(-3), row].map(({ text }) => text).join('\n');
      if (seen.has(key)) continue;
      seen.add(key);
      repeats = 0;
      yield random.bool(0.02) ? withTypo(row, random) : row;
    }
  }
}
