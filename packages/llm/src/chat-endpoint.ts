import type { Decline } from '@restitch/core';

export interface EndpointOptions {
  /** The URL that `/chat/completions` follows, such as `http://localhost:11434/v1`. */
  baseUrl: string;
  model: string;
  /** Sent as a bearer token. Default: none; no environment variable is read. */
  apiKey?: string;
  /** Further request headers, such as Azure's `api-key`. */
  headers?: Record<string, string>;
  /** Further request fields. `{ temperature: undefined }` takes that one out. */
  body?: Record<string, unknown>;
}

export interface ChatMessage {
  role: 'system' | 'user';
  content: string;
}

/** The endpoint's fault, in our own words: its error bodies and Node's error messages may quote the key. */
export interface Failure extends Pick<Decline, 'declined'> {
  detail: string;
  retryAfterMs?: number;
}

export interface Completion {
  content: string;
  refused: boolean;
}

export type Complete = (messages: ChatMessage[], signal: AbortSignal) => Promise<Completion | Failure>;

interface Choice {
  message?: { content?: unknown; refusal?: unknown };
  finish_reason?: unknown;
}

const MAX_RESPONSE_BYTES = 1024 * 1024;
/** Local servers leave a reasoning model's thoughts in the content. */
const THOUGHTS = /^\s*<think>.*?<\/think>/s;

/** Calls an OpenAI-compatible chat completions endpoint, once. The function that it returns never rejects. */
export function chatEndpoint(options: EndpointOptions): Complete {
  const { baseUrl, model, body } = options;
  const url = URL.parse(baseUrl);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new TypeError(
      'baseUrl must be an http or https URL with no password, such as http://localhost:11434/v1',
    );
  }
  if (typeof model !== 'string' || !model)
    throw new TypeError("model must be the endpoint's name for a model");
  url.pathname = url.pathname.replace(/(?:\/chat\/completions)?\/?$/, '/chat/completions');
  const headers = requestHeaders(options);

  return async (messages: ChatMessage[], signal: AbortSignal): Promise<Completion | Failure> => {
    try {
      const response = await fetch(url, {
        method: 'POST',
        headers,
        body: JSON.stringify({ temperature: 0, ...body, model, messages, stream: false }),
        // Following one would hand the conversation, and any key in `headers`, to another server.
        redirect: 'manual',
        signal,
      });
      if (response.ok) return completionOf(await readBody(response));
      response.body?.cancel().catch((): void => {});
      return {
        declined: response.status === 429 ? 'overloaded' : 'unavailable',
        detail: `the LLM endpoint answered HTTP ${response.status}`,
        retryAfterMs: retryAfterMs(response.headers.get('retry-after')),
      };
    } catch (error) {
      if (signal.aborted) return { declined: 'timeout', detail: 'the LLM did not answer in time' };
      if (error instanceof SyntaxError) return broken('cut short, or not JSON');
      const { cause, name } = error as Error & { cause?: { code?: string } };
      return { declined: 'unavailable', detail: `the call to the LLM failed with ${cause?.code ?? name}` };
    }
  };
}

function requestHeaders({ apiKey, headers }: EndpointOptions): Headers {
  try {
    const all = new Headers(headers);
    all.set('content-type', 'application/json');
    if (apiKey) all.set('authorization', `Bearer ${apiKey.trim()}`);
    return all;
  } catch {
    // The error from Headers quotes the value.
    throw new TypeError('apiKey and headers must be strings that an HTTP header can hold');
  }
}

/** Undefined past the limit. */
async function readBody(response: Response): Promise<string | undefined> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MAX_RESPONSE_BYTES) return undefined;
  }
  return Buffer.concat(chunks).toString();
}

function completionOf(body: string | undefined): Completion | Failure {
  if (body === undefined) return broken('over 1 MiB');
  if (!body.trim()) return broken('empty');
  const choice: Choice | undefined = JSON.parse(body)?.choices?.[0];
  const { content, refusal } = choice?.message ?? {};
  if (refusal || choice?.finish_reason === 'content_filter') return { content: '', refused: true };
  if (choice?.finish_reason === 'length') return broken('cut at the token limit');
  const text = typeof content === 'string' ? content.replace(THOUGHTS, '').trim() : '';
  return text ? { content: text, refused: false } : broken('without text');
}

function broken(how: string): Failure {
  return { declined: 'error', detail: `the LLM's response was ${how}` };
}

/** Seconds, or an HTTP date (RFC 9110, section 10.2.3). */
function retryAfterMs(header: string | null): number | undefined {
  if (!header) return undefined;
  const ms = Number.isNaN(Number(header)) ? Date.parse(header) - Date.now() : 1000 * Number(header);
  return ms > 0 ? ms : undefined;
}
