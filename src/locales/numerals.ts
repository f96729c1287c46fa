/** An act's number, as a playbill prints it. */
export const numeralOf = (act: number): string => ['I', 'II', 'III', 'IV', 'V'][act - 1] ?? String(act);
