export const SCREENS = ['phone', 'stage', 'desk'] as const;
export type Screen = (typeof SCREENS)[number];
