import { CloudAdapter, type TurnContext } from '@microsoft/agents-hosting';
import { decisionOf, restitch } from 'restitch/botframework';

new CloudAdapter().use(restitch());
export const original = (context: TurnContext): string | undefined => decisionOf(context)?.original;
