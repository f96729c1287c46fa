const DOUBLE_TAP_MS = 350;

let lastTapAt = Number.NEGATIVE_INFINITY;

/** For a button whose meaning changes under the finger: the second half of a double tap must not take the next one. */
export function isSecondTap({ timeStamp, detail }: MouseEvent): boolean {
  if (detail > 1 && timeStamp - lastTapAt < DOUBLE_TAP_MS) return true;
  lastTapAt = timeStamp;
  return false;
}
