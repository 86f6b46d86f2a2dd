import { readUnlabelled } from '../read-unlabelled.js';
import type { Slot, Utterance } from './utterance.js';

export interface Request extends Utterance {
  /** The line of the file, which names the rows that start from this request. */
  id: number;
  /** `question` for the open-domain questions, which have no intent of their own. */
  intent: string;
}

export interface Dialogue {
  id: string;
  turns: (Utterance & { role: 'user' | 'bot'; acts: readonly string[] })[];
}

/** The unlabelled English data. A file that the folder lacks gives an empty list. */
export interface Corpus {
  requests: Request[];
  /** Requests without slots. */
  intents: Request[];
  dialogues: Dialogue[];
  clinical: Dialogue[];
}

export async function readCorpus(folder?: string): Promise<Corpus> {
  return {
    requests: await readUnlabelled(folder, 'en.requests.jsonl', toRequest),
    intents: await readUnlabelled(folder, 'en.intents.jsonl', toRequest),
    dialogues: await readUnlabelled(folder, 'en.dialogues.jsonl', toDialogue),
    clinical: await readUnlabelled(folder, 'en.clinical.jsonl', toDialogue),
  };
}

function toRequest(record: Request, id: number): Request {
  return { id, intent: record.intent ?? 'question', ...toUtterance(record) };
}

function toDialogue({ id, turns }: Dialogue): Dialogue {
  if (!Array.isArray(turns)) throw new Error('"turns" must be a list');
  return {
    id,
    turns: turns.map((turn) => ({ role: turn.role, acts: turn.acts ?? [], ...toUtterance(turn) })),
  };
}

/** The files count code points, and some of their spans take in a space. */
function toUtterance({ text, slots = [] }: Utterance): Utterance {
  if (typeof text !== 'string') throw new Error('"text" must be a string');
  const points = [...text];
  const toSlot = ({ name, start, end }: Slot): Slot => {
    const upToEnd = points.slice(0, end).join('').trimEnd();
    return {
      name,
      start: upToEnd.length - points.slice(start, end).join('').trim().length,
      end: upToEnd.length,
    };
  };
  return { text: text.trimEnd(), slots: slots.map(toSlot) };
}
