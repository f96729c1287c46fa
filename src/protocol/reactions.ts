/** A fixed set, so that nobody can put words of their own on the big screen. */
export const REACTIONS = ['bravo', 'wow', 'laugh', 'fear', 'luck', 'love'] as const;

export type Reaction = (typeof REACTIONS)[number];

export interface SentReaction {
  readonly member: string;
  readonly reaction: Reaction;
}
