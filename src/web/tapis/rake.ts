/** How long the rake takes to cross the tapis. */
export const SWEEP_MS = 1_100;
