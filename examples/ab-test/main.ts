import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileLog } from 'restitch';
import { restitch } from 'restitch/express';
import { faqApp } from '../express-faq/faq-app.ts';
import { visits } from './visits.ts';

const USERS = 1000;
const folder = mkdtempSync(join(tmpdir(), 'restitch-ab-test-'));
const log = join(folder, 'log.jsonl');

const middleware = restitch({
  // The header stands in for a sign-in. A real app takes the key from its signed-in user.
  session: (request) => request.get('x-demo-user'),
  experiment: { name: 'faq-follow-ups', share: 0.5 },
  log: fileLog(log, { text: true }),
  language: 'en',
  deadlineMs: 10_000,
});
await middleware.restitch.ready();
const server = faqApp(middleware).listen(0, '127.0.0.1');
await once(server, 'listening');

console.log(`Sending ${USERS} simulated users through the FAQ bot…\n`);
for (const [number, questions] of visits(USERS).entries()) {
  const session = `user-${number}`;
  let resolved = true;
  for (const { text, wanted } of questions) {
    const response = await fetch(`http://127.0.0.1:${(server.address() as AddressInfo).port}/chat`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'x-demo-user': session },
      body: JSON.stringify({ text }),
    });
    const { article } = (await response.json()) as { article?: string };
    if (article !== wanted) resolved = false;
  }
  await middleware.restitch.outcome({ session }, 'resolved', resolved);
  // Waits for the control arm's would-be restorations, which would otherwise queue up before other users' turns.
  await middleware.restitch.session(session).history();
}
server.close();
await middleware.restitch.close();

const command = join(import.meta.dirname, '../../entries/cli.js');
execFileSync(process.execPath, [command, 'report', log, '--html', join(folder, 'report.html')], {
  stdio: 'inherit',
});
