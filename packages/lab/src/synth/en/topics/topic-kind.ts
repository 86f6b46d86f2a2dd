/**
 * A kind of thing that people ask a run of questions about. The lists have `;` or line ends between their items.
 *
 * A frame marks the topic with `{}` as a subject, `{o}` as an object, `{'s}` as an owner, or `{of}`, `{in}` and the
 * like where the preposition and the topic may both go unsaid. `{=in}` may become "there" but is never left out.
 * `<<year>>` and the other fillers are values that a later turn can swap.
 */
export interface TopicKind {
  /** Subject, object and possessive. */
  pronouns: readonly [string, string, string];
  /** Common nouns that fit every name: "the film". */
  nouns: string;
  /** Common nouns that fit only the names that hold them: "the battle". */
  heads?: string;
  isPlace?: boolean;
  names: string;
  /** Frames that only ever name the topic in full. */
  openers: string;
  frames: string;
}

export const IT = ['it', 'it', 'its'] as const;
export const THEY = ['they', 'them', 'their'] as const;
