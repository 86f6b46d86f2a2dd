/** A span of an utterance, in UTF-16 units. */
export interface Slot {
  name: string;
  start: number;
  end: number;
}

export interface Utterance {
  text: string;
  slots: readonly Slot[];
}

export function slotValue({ text }: Utterance, { start, end }: Slot): string {
  return text.slice(start, end).trim();
}

/** The word before a slot in lower case, or '' at the start or after a mark. */
export function wordBefore({ text }: Utterance, { start }: Slot): string {
  return /([\w']+) +$/.exec(text.slice(0, start))?.[1]?.toLowerCase() ?? '';
}

/** Puts a value in a slot, and moves the slots behind it. */
export function withValue<T extends Utterance>(utterance: T, slot: Slot, value: string): T {
  const shift = value.length - (slot.end - slot.start);
  const slots = utterance.slots.flatMap((other) => {
    if (other.end <= slot.start) return [other];
    if (other.start >= slot.end) return [{ ...other, start: other.start + shift, end: other.end + shift }];
    return other.name === slot.name ? [{ ...slot, end: slot.end + shift }] : [];
  });
  return {
    ...utterance,
    slots,
    text: utterance.text.slice(0, slot.start) + value + utterance.text.slice(slot.end),
  };
}
