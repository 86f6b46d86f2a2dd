/** A commander parser for an option that may be given several times. A variadic one would swallow the files. */
export function repeatable(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
