/** The fields that Restitch reads of an activity, which `botbuilder-core` and the Agents SDK share. */
export interface Activity {
  type?: string;
  id?: string;
  text?: string;
  value?: unknown;
  channelId?: string;
  inputHint?: string;
  conversation?: { id?: string; isGroup?: boolean; conversationType?: string };
  from?: { id?: string };
  recipient?: { id?: string };
  entities?: { type?: string; text?: unknown; mentioned?: unknown }[];
  suggestedActions?: { actions?: { type?: string }[] };
  attachments?: { contentType?: string; content?: unknown }[];
}

type Hook<Subject> = <Result>(
  context: unknown,
  subject: Subject,
  next: () => Promise<Result>,
) => Promise<Result>;

/** The same for a turn's context. */
export interface TurnContext {
  readonly activity: Activity;
  readonly turnState: Map<unknown, unknown>;
  onSendActivities(hook: Hook<Activity[]>): unknown;
  onUpdateActivity(hook: Hook<Activity>): unknown;
  onDeleteActivity(hook: Hook<{ activityId?: string }>): unknown;
}
