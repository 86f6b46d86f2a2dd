import type { Step } from '../dialogue-rows.js';

/** Draws one labelled dialogue, or none when it has no material. Dialogues with one `id` share their origin. */
export type DialogueSource = () => { id: string; steps: Step[] } | undefined;
