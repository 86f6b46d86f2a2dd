import { TestAdapter, type TurnContext } from 'botbuilder-core';
import { decisionOf, restitch } from 'restitch/botframework';

new TestAdapter(async (context) => void decisionOf(context)?.original.length)
  .use(restitch())
  .use(restitch({ enabled: (context) => context.activity.channelId === 'msteams' }))
  .use(restitch({ user: (context: TurnContext) => context.activity.from.aadObjectId }));
