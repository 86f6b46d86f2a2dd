/** Tells of a bad row and makes the command end with a failure, without stopping it. */
export function reportFault(message: string): void {
  console.error(message);
  process.exitCode = 1;
}
