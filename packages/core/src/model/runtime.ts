import type * as Ort from 'onnxruntime-web';

export interface Runtime {
  ort: typeof Ort;
  /** Why onnxruntime-web serves in place of onnxruntime-node. */
  fallback?: string;
}

/** One thread: a turn is too small to share out, and more processes scale better. */
export const SESSION_OPTIONS: Ort.InferenceSession.SessionOptions = {
  intraOpNumThreads: 1,
  interOpNumThreads: 1,
  logSeverityLevel: 3,
  // Memory patterns are kept by input shape, and turns come in every length.
  enableMemPattern: false,
};

// Not a literal, so that the package builds where this optional dependency is missing.
const NATIVE: string = 'onnxruntime-node';

export async function loadRuntime(): Promise<Runtime> {
  // The native library holds a telemetry uploader, and reads this as it loads.
  process.env.ORT_DISABLE_TELEMETRY = '1';
  try {
    return { ort: await import(NATIVE) };
  } catch (error) {
    const ort = await import('onnxruntime-web');
    ort.env.wasm.numThreads = 1;
    return { ort, fallback: String((error as Error).message).split('\n')[0] };
  }
}
