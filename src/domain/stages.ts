/** How far a sale has come with a person, in order. */
export const STAGES = ['new', 'contacted', 'offered', 'won', 'lost'] as const;

export type Stage = (typeof STAGES)[number];
