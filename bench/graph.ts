import proto from 'onnx-proto';

const { onnx } = proto;
const { FLOAT, INT8, INT32 } = onnx.TensorProto.DataType;

/**
 * Builds an int8 ONNX graph of a baseline's shape. A pass takes as long whatever the weights, so these are
 * arbitrary, and nothing is downloaded.
 */
export class Graph {
  private readonly initializer: proto.onnx.ITensorProto[] = [];
  private readonly node: proto.onnx.INodeProto[] = [];
  private seed = 1;

  /** `operator` is `name` or `name@domain`. Returns the names of its outputs. */
  addWith(outputs: number, operator: string, input: string[], heads?: number): string[] {
    const [opType, domain] = operator.split('@');
    const output = Array.from({ length: outputs }, (_, at) => `value${this.node.length}.${at}`);
    const attribute = heads
      ? [{ name: 'num_heads', i: heads, type: onnx.AttributeProto.AttributeType.INT }]
      : [];
    this.node.push({ opType, domain, input, output, attribute });
    return output;
  }

  add(operator: string, input: string[], heads?: number): string {
    return this.addWith(1, operator, input, heads)[0] as string;
  }

  bytes(rows: number, columns: number): string {
    const values = new Int8Array(rows * columns);
    for (let at = 0; at < values.length; at++) {
      this.seed = Math.imul(this.seed, 1_664_525) + 1_013_904_223;
      values[at] = this.seed >> 25;
    }
    return this.constant([rows, columns], values);
  }

  floats(size: number, value: number): string {
    return this.constant([size], new Float32Array(size).fill(value));
  }

  scale(): string {
    return this.constant([], Float32Array.of(0.001));
  }

  embed(rows: number, width: number): string {
    return this.add('DequantizeLinear', [this.add('Gather', [this.bytes(rows, width), 'ids']), this.scale()]);
  }

  linear(x: string, rows: number, columns: number): string {
    const inputs = [x, this.bytes(rows, columns), this.scale(), '', this.floats(columns, 0)];
    return this.add('DynamicQuantizeMatMul@com.microsoft', inputs);
  }

  /** The fused self-attention that ONNX Runtime's transformer optimiser gives an encoder. */
  selfAttention(x: string, width: number, heads: number): string {
    const [quantised = '', step = '', zero = ''] = this.addWith(3, 'DynamicQuantizeLinear', [x]);
    const [weights, bias] = [this.bytes(width, 3 * width), this.floats(3 * width, 0)];
    const inputs = [quantised, weights, bias, step, this.scale(), '', zero];
    return this.linear(this.add('QAttention@com.microsoft', inputs, heads), width, width);
  }

  /** The inputs are `ids` [1, token] and the float tensors named. `outputs` maps a name to its value. */
  encode(outputs: Record<string, string>, inputs: string[] = []): Uint8Array {
    const float = (name: string): proto.onnx.IValueInfoProto => ({
      name,
      type: { tensorType: { elemType: FLOAT } },
    });
    const shape = { dim: [{ dimValue: 1 }, { dimParam: 'tokens' }] };
    const named = Object.entries(outputs).map(([name, value]) => ({
      opType: 'Identity',
      input: [value],
      output: [name],
    }));
    return onnx.ModelProto.encode({
      irVersion: 8,
      opsetImport: [
        { domain: '', version: 17 },
        { domain: 'com.microsoft', version: 1 },
      ],
      graph: {
        name: 'baseline',
        node: [...this.node, ...named],
        initializer: this.initializer,
        input: [{ name: 'ids', type: { tensorType: { elemType: INT32, shape } } }, ...inputs.map(float)],
        output: Object.keys(outputs).map(float),
      },
    }).finish();
  }

  private constant(dims: number[], values: Int8Array | Float32Array): string {
    const name = `constant${this.initializer.length}`;
    const dataType = values instanceof Int8Array ? INT8 : FLOAT;
    this.initializer.push({ name, dims, dataType, rawData: new Uint8Array(values.buffer) });
    return name;
  }
}
