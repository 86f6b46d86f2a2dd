import assert from 'node:assert/strict';
import { ConversationState, MemoryStorage, type Middleware, TestAdapter } from 'botbuilder-core';
import {
  ChoicePrompt,
  ConfirmPrompt,
  DialogSet,
  NumberPrompt,
  OAuthPrompt,
  TextPrompt,
  WaterfallDialog,
  type WaterfallStepContext,
} from 'botbuilder-dialogs';
import { memoryStore, type Restorer } from 'restitch';
import { restitch } from 'restitch/botframework';

/** The worst that a rewrite can do to a prompt: another number, choice, answer and code come first. */
const restorer: Restorer = {
  restore: async ({ text }) => ({ restored: `12 small no 999999 ${text}`, confidence: 1, approved: true }),
};

/** Runs the prompts in order on the turns given, and returns what they recognised. */
async function runDialog(prompts: string[], turns: string[], ...middleware: Middleware[]) {
  const state = new ConversationState(new MemoryStorage());
  const results: unknown[] = [];
  const steps = [...prompts, undefined].map((id, at) => async (step: WaterfallStepContext) => {
    if (at > 0) results.push(step.result?.token ?? step.result?.value ?? step.result);
    return id
      ? step.prompt(id, { prompt: id === 'oauth' ? undefined : id, choices: ['small', 'large'] })
      : step.endDialog();
  });
  const dialogs = new DialogSet(state.createProperty('dialogs'))
    .add(new TextPrompt('text'))
    .add(
      new NumberPrompt('number', async ({ context, recognized }) => {
        if (Number(recognized.value) < 20) return true;
        await context.sendActivity('Too many.');
        return false;
      }),
    )
    .add(new ChoicePrompt('choice'))
    .add(new ConfirmPrompt('confirm'))
    .add(new OAuthPrompt('oauth', { connectionName: 'login', title: 'Sign in' }))
    .add(new WaterfallDialog('order', steps));
  const adapter = new TestAdapter(async (context) => {
    const dialog = await dialogs.createContext(context);
    if ((await dialog.continueDialog()).status === 'empty') await dialog.beginDialog('order');
    await state.saveChanges(context);
  }).use(...middleware);
  adapter.addUserToken('login', 'test', 'user1', 'the token', '482913');
  for (const turn of turns) await adapter.processActivity(turn);
  return results;
}

describe('Bot Framework dialogs', () => {
  const prompts = ['text', 'number', 'choice', 'confirm'];
  const turns = ['Order pizza', 'Ada', '300', '3', 'neither of them', 'large', 'yes'];
  const options = { restorer, deadlineMs: 30_000 };

  it('give the same results with and without the middleware, retries included', async () => {
    assert.deepEqual(await runDialog(prompts, turns), ['Ada', 3, 'large', true]);
    assert.deepEqual(await runDialog(prompts, turns, restitch(options)), ['Ada', 3, 'large', true]);
  });

  it('would be misled if every turn were replaced', async () => {
    const [, number] = await runDialog(prompts, turns, restitch({ ...options, replace: 'always' }));
    assert.equal(number, 12);
  });

  it('get the sign-in code untouched, which is never stored', async () => {
    const store = memoryStore();
    const middleware = restitch({ ...options, store, replace: 'always', session: () => 'chat' });
    assert.deepEqual(await runDialog(['oauth'], ['Sign me in', 'it gave me 482913'], middleware), [
      'the token',
    ]);
    const stored = JSON.stringify(await store.read('chat'));
    assert.ok(stored.includes('it gave me') && !stored.includes('482913'));
  });
});
