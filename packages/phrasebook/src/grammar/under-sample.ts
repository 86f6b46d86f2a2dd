import type { Random } from 'random-js';
import { pathText, type WordGraph, type WordNode } from './word-graph.js';

/**
 * Random variations that together hold every bigram of a graph, first and last words included (Mutal et al. 2020,
 * section 5.2). Each is drawn through a bigram that is still missing, so the others are never expanded.
 */
export function underSample({ nodes }: WordGraph, random: Random): string[] {
  const before = new Map(nodes.map((node): [WordNode, WordNode[]] => [node, []]));
  const links = nodes.flatMap((from) => from.next.map((to) => [from, to] as const));
  for (const [from, to] of links) before.get(to)!.push(from);

  const covered = new Map(nodes.map(({ word }) => [word, new Set<string>()]));
  const isMissing = (from: WordNode, to: WordNode): boolean => !covered.get(from.word)!.has(to.word);

  /** A walk to one end of the graph, along missing bigrams where there are any. */
  function walk(from: WordNode, forward: boolean): WordNode[] {
    const path = [from];
    for (let node = from; ; path.push(node)) {
      const options = forward ? node.next : before.get(node)!;
      if (options.length === 0) return path;
      const fresh = options.filter((other) => (forward ? isMissing(node, other) : isMissing(other, node)));
      node = random.pick(fresh.length > 0 ? fresh : options);
    }
  }

  const sample: string[] = [];
  for (const [from, to] of random.shuffle(links)) {
    if (!isMissing(from, to)) continue;
    const path = [...walk(from, false).reverse(), ...walk(to, true)];
    for (let i = 1; i < path.length; i++) covered.get(path[i - 1]!.word)!.add(path[i]!.word);
    sample.push(pathText(path));
  }
  return sample;
}
