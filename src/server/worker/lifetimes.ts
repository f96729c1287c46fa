import { KEPT_DAYS } from '../../protocol/answers.ts';

/** With no request and no frame for this long, a table stops, and costs nothing until the next. */
export const SLEEP_MS = 180_000;
export const KEPT_MS = KEPT_DAYS * 86_400_000;
/** Each change of the date of erasure costs a row, so it moves by this much at a time. */
export const ERASURE_STEP_MS = 3_600_000;
