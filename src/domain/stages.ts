/** How far a sale has come with a person, in order. */
export const STAGES = ['new', 'contacted', 'offered', 'won', 'lost'] as const;

export type Stage = (typeof STAGES)[number];

/** Why a sale was lost. A full refund sets `refunded` by itself. */
export const LOST_REASONS = [
  'noAnswer',
  'price',
  'timing',
  'elsewhere',
  'notInterested',
  'refunded',
  'other',
] as const;

export type LostReason = (typeof LOST_REASONS)[number];
