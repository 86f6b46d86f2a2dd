import { type Runtime, SESSION_OPTIONS } from '@restitch/core/model';
import type { Tensor } from 'onnxruntime-web';
import { Graph } from './graph.ts';

/** As in the configuration of google/flan-t5-base. */
const [LAYERS, WIDTH, HEADS, INNER, VOCABULARY] = [12, 768, 12, 2048, 32_128];
const ATTENTION = 'MultiHeadAttention@com.microsoft';

const perLayer = (...parts: string[]): string[] =>
  Array.from({ length: LAYERS }, (_, layer) => parts.map((part) => part + layer)).flat();
const norm = (graph: Graph, x: string): string =>
  graph.add('SimplifiedLayerNormalization', [x, graph.floats(WIDTH, 1)]);

function feedForward(graph: Graph, x: string): string {
  const normed = norm(graph, x);
  const gate = graph.add('Gelu@com.microsoft', [graph.linear(normed, WIDTH, INNER)]);
  return graph.add('Sum', [
    x,
    graph.linear(graph.add('Mul', [gate, graph.linear(normed, WIDTH, INNER)]), INNER, WIDTH),
  ]);
}

/** Gives the keys and values that every step of the decoder attends to. */
function encoder(): Uint8Array {
  const graph = new Graph();
  let x = graph.embed(VOCABULARY, WIDTH);
  for (let layer = 0; layer < LAYERS; layer++)
    x = feedForward(graph, graph.add('Sum', [x, graph.selfAttention(norm(graph, x), WIDTH, HEADS)]));
  const memory = norm(graph, x);
  return graph.encode(
    Object.fromEntries(perLayer('key', 'value').map((name) => [name, graph.linear(memory, WIDTH, WIDTH)])),
  );
}

/** One step, with a cache of the earlier steps' keys and values. */
function decoder(): Uint8Array {
  const graph = new Graph();
  const project = (x: string): string => graph.linear(x, WIDTH, WIDTH);
  const outputs: Record<string, string> = {};
  let x = graph.embed(VOCABULARY, WIDTH);
  for (let layer = 0; layer < LAYERS; layer++) {
    const normed = norm(graph, x);
    const inputs = [
      project(normed),
      project(normed),
      project(normed),
      '',
      '',
      '',
      `pastKey${layer}`,
      `pastValue${layer}`,
    ];
    const [own = '', keys = '', values = ''] = graph.addWith(3, ATTENTION, inputs, HEADS);
    Object.assign(outputs, { [`next.pastKey${layer}`]: keys, [`next.pastValue${layer}`]: values });
    x = graph.add('Sum', [x, project(own)]);
    const crossed = graph.add(ATTENTION, [project(norm(graph, x)), `key${layer}`, `value${layer}`], HEADS);
    x = feedForward(graph, graph.add('Sum', [x, project(crossed)]));
  }
  outputs.logits = graph.linear(norm(graph, x), WIDTH, VOCABULARY);
  return graph.encode(outputs, perLayer('key', 'value', 'pastKey', 'pastValue'));
}

/** Greedy decoding of `length` tokens by an int8 rewriter of T5-base's shape, less its relative position bias. */
export async function t5Base({ ort }: Runtime): Promise<(ids: Int32Array, length: number) => Promise<void>> {
  const encoding = await ort.InferenceSession.create(encoder(), SESSION_OPTIONS);
  const decoding = await ort.InferenceSession.create(decoder(), SESSION_OPTIONS);
  const empty = new ort.Tensor('float32', new Float32Array(), [1, HEADS, 0, WIDTH / HEADS]);
  const cached = perLayer('pastKey', 'pastValue');
  return async (ids, length): Promise<void> => {
    const feeds = { ...(await encoding.run({ ids: new ort.Tensor('int32', ids, [1, ids.length]) })) };
    for (const name of cached) feeds[name] = empty;
    let token = 0;
    for (let step = 0; step < length; step++) {
      const outputs = await decoding.run({ ...feeds, ids: new ort.Tensor('int32', [token], [1, 1]) });
      for (const name of cached) feeds[name] = outputs[`next.${name}`] as Tensor;
      const logits = outputs.logits?.data as Float32Array;
      token = logits.indexOf(logits.reduce((most, logit) => Math.max(most, logit)));
    }
  };
}
