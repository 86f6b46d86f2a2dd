import { items } from '../phrase.js';
import type { KindName } from './topic-catalogue.js';

/** An opener that names two topics, with `{o}` for the one that is followed up and `@` for the other. */
export interface TopicPair {
  kind: KindName;
  other: KindName;
  frame: string;
}

const OPENERS = items(`
who [[sang|sings|performed]] {song} in [[the movie|]] {movie}; what episode of {show} has {song} in it; when did {band} [[release|record|first play]] {song}; is {song} by {band} a cover
who did {man} play in {movie}; how old was {woman} in {movie}; [[why|when]] did {woman} leave {show}; what episode of {show} was {man} in; who sang {song} with {woman}; did {man} write {song}
when did {woman} write {book}; is {movie} based on {book}; what did {man} do [[during|after|before]] {conflict}; when did {country} [[enter|get involved in]] {conflict}; which side was {country} on in {conflict}
how did {law} lead to {conflict}; when did {country} [[sign|adopt|ratify]] {law}; when did {country} [[join|leave]] {organisation}; why did {man} oppose {law}; when did {team} last win {contest}
how did {country} do in {contest}; when did {man} [[join|leave|sign with]] {team}; how far is {landmark} from {city}; why did {man} build {landmark}; how much of {nature} is in {country}
when did {company} [[come to|open in|leave]] {country}; does {company} sell {product}; when did {man} [[found|take over|sell]] {company}; how does {illness} affect {organ}; when did {woman} get {illness}
how is {holiday} celebrated in {country}; why do people eat {food} on {holiday}; are there {animal} in {country}; what did {man} say about {concept}; when did {band} play in {city}; when did {man} leave {band}
`);

export const TOPIC_PAIRS: readonly TopicPair[] = OPENERS.flatMap((opener) => {
  const [first, second] = [...opener.matchAll(/\{(\w+)\}/g)].map(([, kind]) => kind) as [KindName, KindName];
  const pair = (kind: KindName, other: KindName): TopicPair => ({
    kind,
    other,
    frame: opener.replace(`{${kind}}`, '{o}').replace(`{${other}}`, '@'),
  });
  return [pair(first, second), pair(second, first)];
});
