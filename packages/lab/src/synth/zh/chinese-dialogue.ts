/** A line of `zh.dialogues.jsonl`. */
export interface ChineseDialogue {
  id: string;
  turns: ChineseTurn[];
}

export interface ChineseTurn {
  role: 'user' | 'bot';
  text: string;
  /** KdConv: the entities whose facts the turn draws on. */
  about?: string[];
  /** CrossWOZ: values in the text, as spans in code points. */
  slots?: { name: string; start: number; end: number }[];
}
