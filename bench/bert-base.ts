import proto from 'onnx-proto';

const { onnx } = proto;
const { FLOAT, INT8, INT32 } = onnx.TensorProto.DataType;
const [LAYERS, WIDTH, HEADS, INNER, VOCABULARY] = [12, 768, 12, 3072, 30_522];

/**
 * An int8 encoder of BERT-base's shape, from `ids` to `states`, built of the fused operators that ONNX Runtime's
 * transformer optimiser gives the real one. A pass takes as long whatever the weights, so these are arbitrary,
 * and nothing is downloaded.
 */
export function bertBase(): Uint8Array {
  const initializer: proto.onnx.ITensorProto[] = [];
  const node: proto.onnx.INodeProto[] = [];
  const constant = (dims: number[], values: Int8Array | Float32Array): string => {
    const name = `constant${initializer.length}`;
    const dataType = values instanceof Int8Array ? INT8 : FLOAT;
    initializer.push({ name, dims, dataType, rawData: new Uint8Array(values.buffer) });
    return name;
  };
  let seed = 1;
  const bytes = (rows: number, columns: number): string => {
    const values = new Int8Array(rows * columns);
    for (let at = 0; at < values.length; at++) {
      seed = Math.imul(seed, 1_664_525) + 1_013_904_223;
      values[at] = seed >> 25;
    }
    return constant([rows, columns], values);
  };
  const floats = (size: number, value: number): string =>
    constant([size], new Float32Array(size).fill(value));
  const scale = (): string => constant([], Float32Array.of(0.001));
  const add = (operator: string, input: string[], attribute: proto.onnx.IAttributeProto[] = []): string => {
    const [opType, domain] = operator.split('@');
    const output = `value${node.length}`;
    node.push({ opType, domain, input, output: [output], attribute });
    return output;
  };
  const linear = (x: string, rows: number, columns: number): string =>
    add('DynamicQuantizeMatMul@com.microsoft', [x, bytes(rows, columns), scale(), '', floats(columns, 0)]);
  // Left unfused, as in our models, since that is the faster form. The optimiser would fuse an Add.
  const norm = (x: string, skip: string): string =>
    add('LayerNormalization', [add('Sum', [x, skip]), floats(WIDTH, 1), floats(WIDTH, 0)]);
  const heads = [{ name: 'num_heads', i: HEADS, type: onnx.AttributeProto.AttributeType.INT }];

  let x = add('DequantizeLinear', [add('Gather', [bytes(VOCABULARY, WIDTH), 'ids']), scale()]);
  for (let layer = 0; layer < LAYERS; layer++) {
    const [quantised, step, zero] = ['bytes', 'step', 'zero'].map((part) => `${part}${layer}`) as [
      string,
      string,
      string,
    ];
    node.push({ opType: 'DynamicQuantizeLinear', input: [x], output: [quantised, step, zero] });
    const inputs = [quantised, bytes(WIDTH, 3 * WIDTH), floats(3 * WIDTH, 0), step, scale(), '', zero];
    x = norm(linear(add('QAttention@com.microsoft', inputs, heads), WIDTH, WIDTH), x);
    x = norm(linear(add('Gelu@com.microsoft', [linear(x, WIDTH, INNER)]), INNER, WIDTH), x);
  }
  node.push({ opType: 'Identity', input: [x], output: ['states'] });

  const shape = { dim: [{ dimValue: 1 }, { dimParam: 'tokens' }] };
  return onnx.ModelProto.encode({
    irVersion: 8,
    opsetImport: [
      { domain: '', version: 17 },
      { domain: 'com.microsoft', version: 1 },
    ],
    graph: {
      name: 'bert-base',
      node,
      initializer,
      input: [{ name: 'ids', type: { tensorType: { elemType: INT32, shape } } }],
      output: [{ name: 'states', type: { tensorType: { elemType: FLOAT } } }],
    },
  }).finish();
}
