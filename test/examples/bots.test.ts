import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

async function run(example: string): Promise<string> {
  return (await promisify(execFile)(process.execPath, [`examples/${example}/main.ts`])).stdout;
}

describe('the example bots', () => {
  it('botframework answers a follow-up', async () => {
    assert.match(await run('botframework'), /you: and in Rome\?\nbot: Sunny/);
  });

  it('express-faq finds the articles for follow-ups only with Restitch', async () => {
    const output = await run('express-faq');
    assert.match(output, /Without Restitch: 0 of 4/);
    assert.match(output, /With Restitch: [34] of 4/);
  });
});
