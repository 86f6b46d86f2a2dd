/** Starts a model's stream, and calls `onFailure` on either fault that the SDK retries: a throw or an error part. */
export async function watchFailure<Part extends { type: string }, Result>(
  start: () => PromiseLike<Result & { stream: ReadableStream<Part> }>,
  onFailure: () => void,
): Promise<Result & { stream: ReadableStream<Part> }> {
  try {
    const result = await start();
    const watcher = new TransformStream<Part, Part>({
      transform(part: Part, controller: TransformStreamDefaultController<Part>): void {
        if (part.type === 'error') onFailure();
        controller.enqueue(part);
      },
    });
    return { ...result, stream: result.stream.pipeThrough(watcher) };
  } catch (error) {
    onFailure();
    throw error;
  }
}
