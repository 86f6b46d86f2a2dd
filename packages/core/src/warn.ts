export type Warn = (message: string) => void;

/** Reports each distinct message once, by default as a process warning. Messages hold no text of users'. */
export function warnOnce(report: Warn = (message) => process.emitWarning(message, 'RestitchWarning')): Warn {
  const seen = new Set<string>();
  return (message: string): void => {
    if (seen.has(message)) return;
    seen.add(message);
    try {
      report(message);
    } catch {
      // A failing reporter has nowhere to be reported.
    }
  };
}

/** An error's code or class. Its message may quote a turn or a password. */
export function errorName(error: unknown): string {
  if (!(error instanceof Error)) return typeof error;
  // A DOMException's code is a bare number, which says less than its name.
  return 'code' in error && typeof error.code === 'string' ? error.code : error.name;
}
