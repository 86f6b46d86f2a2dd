import type { Random } from 'random-js';
import { phrase } from '../phrase.js';
import type { Kind, KindName } from './topic-catalogue.js';

const NAMED_AFTER = 'the [[<<place>> <<head>>|<<surname>> <<head>>|<<head>> of <<place>>]]';

const PATTERNS: Partial<Record<KindName, string>> = {
  landmark: `[[${NAMED_AFTER}|the [[old|new|great|royal]] <<place>> <<head>>|the <<surname>> <<head>> in <<place>>]]`,
  nature: '[[the <<place>> <<head>>|the <<surname>> <<head>>|the <<head>> of <<place>>]]',
  conflict: `[[${NAMED_AFTER}|${NAMED_AFTER}|the <<year>> <<place>> <<head>>|the <<place>> <<head>> of <<year>>|the [[first|second|great]] <<head>> of <<place>>]]`,
  contest:
    "the [[<<year>>|<<year>>|]] [[<<place>>|<<surname>>|world|women's world|european|national junior]] [[||rugby|hockey|chess]] <<head>>",
  law: `[[${NAMED_AFTER}|the <<surname>> <<head>> of <<year>>|the [[fair|national|federal|public]] [[housing|trade|education|labor standards|water]] <<head>>]]`,
  organisation: `[[${NAMED_AFTER}|the [[national|international|central|royal]] <<head>> of <<place>>]]`,
  concept:
    "[[the <<surname>> <<head>>|<<surname>>'s <<head>>|the <<head>> of [[natural|relative|limited|equal|mass|social]] [[motion|value|growth|learning|exchange|rights]]]]",
  illness: "[[<<surname>>|<<surname>>'s|<<place>>]] <<head>>",
  food: '[[<<place>>|<<surname>>|lemon|smoked salmon|black bean|sweet potato]] <<head>>',
  team: '[[the <<place>> [[giants|rangers|tigers|saints|blue jays|red wings|falcons]]|<<place>> [[united|city|rovers|fc]]]]',
  company: '<<surname>> [[motors|foods|and sons|airlines|electric|brewing company|brothers]]',
  holiday: '[[<<surname>> day|saint <<surname>> day|the feast of <<surname>>|<<place>> carnival]]',
  product: 'the <<surname>> [[x5|pro 2|mark iv|one|500|mini|<<head>>]]',
};

/** Made-up names for a kind that has few real ones, so that a model learns where a name ends and not the names. */
export function coinedNames(
  random: Random,
  kind: Kind,
  places: readonly string[],
  people: readonly string[],
): string[] {
  const pattern = PATTERNS[kind.id];
  if (!pattern) return [];
  return Array.from({ length: 400 }, () =>
    phrase(random, pattern, {
      head: kind.heads.length > 0 ? random.pick(kind.heads) : '',
      place: random.pick(places),
      surname: random.pick(people).split(' ').at(-1) ?? '',
      year: String(random.integer(kind.id === 'contest' ? 1950 : 1760, 2020)),
    }),
  );
}
