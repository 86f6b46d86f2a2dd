export type GuardReason = 'empty' | 'stutter' | 'lost-negation' | 'lost-literal';
export function failedGuard(original: string, restored: string): GuardReason | undefined {
  return original && !restored ? 'empty' : undefined;
}
