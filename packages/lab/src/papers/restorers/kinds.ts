/** The methods of Pan et al. 2019, section 4.1, in the order of their Table 3. */
export const KINDS = {
  syntactic: { title: 'Syntactic', numbered: true, copy: false },
  seq2seq: { title: 'Seq2Seq', numbered: false, copy: false },
  pointer: { title: 'Pointer', numbered: true, copy: true },
  pac: { title: 'PAC', numbered: true, copy: true },
} as const;

export type Kind = keyof typeof KINDS;
