import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import type { Express } from 'express';
import { restitch } from 'restitch/express';
import { FOLLOW_UPS } from './faq.ts';
import { faqApp } from './faq-app.ts';

async function converse(title: string, app: Express): Promise<void> {
  const server = app.listen(0, '127.0.0.1');
  await once(server, 'listening');
  async function ask(user: number, text: string): Promise<Record<string, string>> {
    const response = await fetch(`http://127.0.0.1:${(server.address() as AddressInfo).port}/chat`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'x-demo-user': `${user}` },
      body: JSON.stringify({ text }),
    });
    return (await response.json()) as Record<string, string>;
  }

  console.log(`\n${title}`);
  let right = 0;
  for (const [user, { first, next, wanted }] of FOLLOW_UPS.entries()) {
    await ask(user, first);
    const { reply, article, searched } = await ask(user, next);
    if (article === wanted) right++;
    console.log(`  ${first} / ${next}\n    ${article === wanted ? '✓' : '✗'} "${searched}" → ${reply}`);
  }
  console.log(`${title}: ${right} of ${FOLLOW_UPS.length} follow-ups answered`);
  server.close();
}

// The header stands in for a sign-in. A real app takes the key from its signed-in user, never from the client.
const middleware = restitch({ session: (request) => request.get('x-demo-user'), deadlineMs: 10_000 });

await converse('Without Restitch', faqApp());
await converse('With Restitch', faqApp(middleware));
await middleware.restitch.close();
