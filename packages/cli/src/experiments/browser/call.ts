import { byId } from './element.js';

async function send(path: string, body: unknown): Promise<Response> {
  const token = sessionStorage.getItem('token');
  const response = await fetch(path, {
    method: body === undefined ? 'GET' : 'POST',
    headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
    body: JSON.stringify(body),
  });
  const typed = response.status === 401 && prompt('This server needs its token.');
  if (!typed) return response;
  // A header that can't be sent would fail every later call without asking again.
  sessionStorage.setItem('token', typed.replace(/[^\w.~+/=-]/g, ''));
  return send(path, body);
}

/** Calls the page's server. On a failure it shows the cause at the top of the page, and gives undefined. */
export async function call<Answer>(path: string, body?: unknown): Promise<Answer | undefined> {
  try {
    const response = await send(path, body);
    const answer = await response.json();
    byId('error').textContent = response.ok ? '' : answer.error;
    return response.ok ? answer : undefined;
  } catch {
    byId('error').textContent = 'The server does not answer. Start it, and try again.';
    return undefined;
  }
}
