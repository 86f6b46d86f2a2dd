import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { promisify } from 'node:util';

async function run(example: string, env: Record<string, string> = {}): Promise<string> {
  const args = [`examples/${example}/main.ts`];
  return (await promisify(execFile)(process.execPath, args, { env: { PATH: process.env.PATH, ...env } }))
    .stdout;
}

describe('the host examples', () => {
  for (const host of ['langchain', 'ai-sdk', 'grammy', 'slack']) {
    it(`${host} finds the article that a follow-up asks for`, async () => {
      assert.match(await run(host), /you: How do I clean it\?\nbot: To clean the Coda blender/);
    });
  }

  it('retrieval has a higher recall with Restitch than without', async () => {
    const [without, restored] = [...(await run('retrieval')).matchAll(/Restitch: (\d) of 6/g)].map(([, n]) =>
      Number(n),
    );
    assert.ok(restored >= without + 2, `${without} without, ${restored} with`);
  });

  it('llm sends nothing unless it has an endpoint', async () => {
    assert.match(await run('llm'), /→ ¿y en Sevilla\? \(language, would ask the LLM\)/);
  });

  it('llm restores Spanish through an endpoint', async () => {
    const content = '¿Qué tiempo hace hoy en Sevilla?';
    const server = createServer((_request, response) =>
      response.end(JSON.stringify({ choices: [{ message: { content } }] })),
    );
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const LLM_BASE_URL = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
    const output = await run('llm', { LLM_BASE_URL, LLM_MODEL: 'small' }).finally(() => server.close());
    assert.ok(output.includes(`→ ${content} (restored, llm)`), output);
  });
});
