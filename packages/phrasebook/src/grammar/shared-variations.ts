import { pathText, type WordGraph, type WordNode } from './word-graph.js';

const MAX_STEPS = 20_000_000;

/**
 * One variation for each set of sentences that share any. Walks all graphs at once, word by word, and leaves a
 * branch as soon as one sentence is alone on it, so nothing is missed and little is expanded.
 */
export function sharedVariations(graphs: WordGraph[], file: string): { text: string; phrases: number[] }[] {
  const owners: number[] = [];
  for (const [phrase, { nodes }] of graphs.entries()) for (const { id } of nodes) owners[id] = phrase;

  const shared = new Map<string, { text: string; phrases: number[] }>();
  const seen = new Set<string>();
  const pending = [{ nodes: graphs.map(({ start }) => start), path: [] as WordNode[][] }];
  let steps = 0;
  for (let step = pending.pop(); step; step = pending.pop()) {
    const byWord = new Map<string, Set<WordNode>>();
    for (const node of step.nodes) {
      steps += node.next.length;
      for (const next of node.next) byWord.set(next.word, (byWord.get(next.word) ?? new Set()).add(next));
    }
    if (steps > MAX_STEPS)
      throw new Error(`${file}: the grammar explodes: its sentences overlap in too many ways`);
    for (const [word, group] of byWord) {
      const nodes = [...group];
      const phrases = [...new Set(nodes.map(({ id }) => owners[id]!))];
      const key = nodes.map(({ id }) => id).join();
      if (phrases.length < 2 || seen.has(key)) continue;
      seen.add(key);
      if (word) pending.push({ nodes, path: [...step.path, nodes] });
      else shared.set(phrases.join(), { text: spell(step.path, nodes[0]!), phrases });
    }
  }
  return [...shared.values()];
}

/** Follows one sentence's nodes back from its end, as another's may be written differently. */
function spell(path: WordNode[][], end: WordNode): string {
  const chosen = [end];
  for (const nodes of path.toReversed()) chosen.unshift(nodes.find(({ next }) => next.includes(chosen[0]!))!);
  return pathText(chosen);
}
