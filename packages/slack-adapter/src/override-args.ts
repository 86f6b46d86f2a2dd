interface Args {
  context: object;
}
type Step = (args: Args) => unknown;

/** Changes what the later middleware and listeners of one request are given. */
export type Override = (args: Args, changes: object) => void;

/**
 * Bolt builds each step's arguments afresh, so a middleware can't hand on another `say` or `client`.
 * The steps are wrapped instead, in the two private lists where Bolt keeps them.
 */
export function overrideArgs(app: unknown): Override {
  const { middleware, listeners } = (app ?? {}) as { middleware?: Step[]; listeners?: Step[][] };
  if (!Array.isArray(middleware) || !Array.isArray(listeners)) {
    throw new TypeError('Expected a Bolt app. Write restitch(app), not app.use(restitch())');
  }
  /** By the request's context, which all of its steps share. */
  const overrides = new WeakMap<object, object>();
  const wrappers = new WeakSet<Step>();

  function wrap(step: Step): Step {
    const wrapper = (args: Args): unknown => step({ ...args, ...overrides.get(args.context) });
    wrappers.add(wrapper);
    return wrapper;
  }

  return ({ context }: Args, changes: object): void => {
    overrides.set(context, { ...overrides.get(context), ...changes });
    // Listeners may be added at any time.
    for (const steps of [middleware, ...listeners]) {
      for (const [at, step] of steps.entries()) if (!wrappers.has(step)) steps[at] = wrap(step);
    }
  };
}
