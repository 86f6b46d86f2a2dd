/** A 53-bit hash above zero, to stand for an id in little memory. Among a million, a collision has odds of 1 in 18,000. */
export function fingerprint(id: string): number {
  let low = 0x811c9dc5;
  let high = 0x2545f491;
  for (let at = 0; at < id.length; at++) {
    const code = id.charCodeAt(at);
    low = Math.imul(low ^ code, 0x9e3779b1);
    high = Math.imul(high ^ code, 0x85ebca6b);
    low ^= low >>> 15;
    high ^= high >>> 13;
  }
  return (Math.imul(high, 0xc2b2ae35) >>> 11) * 2 ** 32 + (low >>> 0) || 1;
}
