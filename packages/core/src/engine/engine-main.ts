// The program of an engine process. A model run blocks its thread, and the native library aborts the whole
// process when a Worker that holds it ends in mid-run, so models live in a child that is safe to kill.
import { loadRuntime } from '../model/runtime.js';
import { SpanModel } from '../model/span-model.js';
import type { Answer, EngineSetup, Report, Request } from './protocol.js';

const RETRY_LOAD_MS = 10_000;
const WARM_UP = { history: [{ role: 'user', text: 'a b' }], text: 'c' } as const;

const { folders, language: fixedLanguage }: EngineSetup = JSON.parse(process.argv[2] ?? '');
const models = new Map<string, Promise<SpanModel>>();
const parts = Promise.all([loadRuntime(), fixedLanguage ? undefined : import('./detect-language.js')]);

function report(message: Report): Promise<unknown> {
  return new Promise((resolve) => process.send?.(message, resolve));
}

async function load(language: string): Promise<SpanModel> {
  await report({ loading: language });
  try {
    const [runtime] = await parts;
    if (runtime.fallback) {
      await report({
        warning: `onnxruntime-node did not load (${runtime.fallback}), so the slower onnxruntime-web runs the models`,
      });
    }
    const model = await SpanModel.load(folders[language] as string, runtime);
    await model.restore(WARM_UP);
    return model;
  } catch (error) {
    setTimeout(() => models.delete(language), RETRY_LOAD_MS);
    const failure = new LoadError(`the model for "${language}" did not load: ${(error as Error).message}`);
    await report({ warning: failure.message });
    throw failure;
  } finally {
    await report({ loaded: language });
  }
}

class LoadError extends Error {}

function modelFor(language: string): Promise<SpanModel> {
  const model = models.get(language) ?? load(language);
  models.set(language, model);
  return model;
}

async function answer(request: Request): Promise<Answer> {
  const [, detector] = await parts;
  if ('load' in request) {
    for (const language of request.load) await modelFor(language);
    return { declined: 'complete' };
  }
  const language = fixedLanguage ?? detector?.detectLanguage(request);
  if (!language || !Object.hasOwn(folders, language)) return { declined: 'language', language };
  return (await modelFor(language)).restore(request);
}

process.on('message', (request: Request): void => {
  answer(request)
    .catch(
      (error: Error): Answer =>
        error instanceof LoadError
          ? { declined: 'unavailable', detail: error.message }
          : { declined: 'error', detail: `the model threw ${error.name}` },
    )
    .then((result) => report({ answer: result }));
});
// Ctrl-C reaches the whole process group, and the app may want to finish its turns first.
process.on('SIGINT', (): void => {});
process.on('disconnect', (): void => process.exit());
