import type { Random } from 'random-js';
import type { Dialogue } from './corpus.js';
import type { DialogueSource } from './source.js';
import { standsAlone } from './stands-alone.js';

const ACKNOWLEDGEMENT =
  /^(?:(?:okay|ok|good|great|i see|alright|all right|sure|thank you|thanks|understood|that's \w+|(?:i'm|i am) (?:so )?sorry to hear that|glad to hear(?: that)?|you're welcome)[,.! ]*)+$/i;
const OWN_QUESTION =
  /^(?:[\w' ]{2,12}[.,] )?(?:do you (?:smoke|drink|have an?y?|use|live|work|exercise)|have you (?:ever )?had an?y?|are you (?:married|allergic|currently)|how old are you|what brings you|what do you do)\b[^.?]*\?$/i;

/** Interviews give only turns to leave alone: acknowledgements, and questions that name their own subject. */
export function clinicalDialogues(dialogues: readonly Dialogue[], random: Random): DialogueSource {
  const queue = random.shuffle([...dialogues]);
  return () => {
    const dialogue = queue.pop();
    if (!dialogue) return undefined;
    const steps = dialogue.turns.map(({ role, text }) => {
      const isComplete =
        OWN_QUESTION.test(text) && standsAlone(text) && !/\b(?:the|questions?|effects|pain)\b/.test(text);
      return isComplete || ACKNOWLEDGEMENT.test(text)
        ? { role, text }
        : { role, text, only: 'history' as const };
    });
    return { id: dialogue.id, steps };
  };
}
