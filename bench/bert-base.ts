import { type Runtime, SESSION_OPTIONS } from '@restitch/core/model';
import { Graph } from './graph.ts';

const [LAYERS, WIDTH, HEADS, INNER, VOCABULARY] = [12, 768, 12, 3072, 30_522];

/** One pass of an int8 encoder of BERT-base's shape. */
export async function bertBase({ ort }: Runtime): Promise<(ids: Int32Array) => Promise<unknown>> {
  const graph = new Graph();
  // Left unfused, as in our models, since that is the faster form. The optimiser would fuse an Add.
  const norm = (x: string, skip: string): string =>
    graph.add('LayerNormalization', [
      graph.add('Sum', [x, skip]),
      graph.floats(WIDTH, 1),
      graph.floats(WIDTH, 0),
    ]);

  let x = graph.embed(VOCABULARY, WIDTH);
  for (let layer = 0; layer < LAYERS; layer++) {
    x = norm(graph.selfAttention(x, WIDTH, HEADS), x);
    x = norm(graph.linear(graph.add('Gelu@com.microsoft', [graph.linear(x, WIDTH, INNER)]), INNER, WIDTH), x);
  }
  const session = await ort.InferenceSession.create(graph.encode({ states: x }), SESSION_OPTIONS);
  return (ids) => session.run({ ids: new ort.Tensor('int32', ids, [1, ids.length]) });
}
