/** What a language's model is built from, unless the command says otherwise. */
export interface Recipe {
  encoder: string;
  window: number;
  /** Function words only: with them the model can mend a seam, but can't state a fact. */
  connectors: string[];
}

const MULTILINGUAL = 'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2';

const RECIPES: Record<string, Recipe> = {
  en: {
    encoder: 'sentence-transformers/all-MiniLM-L6-v2',
    window: 80,
    connectors:
      `of the in for to on at about with from and a an 's is are was were do does did by as than besides other
      what which that during after or aside have has any who when between , ?`.split(/\s+/),
  },
  zh: { encoder: MULTILINGUAL, window: 96, connectors: [...'的是在和有了吗呢把对给去说比用里，？'] },
};

export function recipeFor(language: string): Recipe {
  return RECIPES[language] ?? { encoder: MULTILINGUAL, window: 80, connectors: [',', '?'] };
}
