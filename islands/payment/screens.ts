import type { RouteName } from '#src/routing/routes.ts';

/** `returned` and `declined` are where a checkout sends the buyer back. Neither proves anything. */
export type Screen = 'offer' | 'updatedOffer' | 'loan' | 'link' | 'returned' | 'declined';

const SCREENS: Partial<Record<RouteName, Screen>> = {
  offer: 'offer',
  'offer-updated': 'updatedOffer',
  'loan-request': 'loan',
  'payment-generate': 'link',
  'payment-something-went-wrong': 'declined',
  'loan-fail': 'declined',
};

export function screenOf(route: RouteName): Screen {
  return SCREENS[route] ?? 'returned';
}

/** What an order's page needs of the site around it. */
export interface OrderSite {
  contacts: { label: string; href: string }[];
  paths: Record<'courses' | 'study' | 'offer' | 'loan' | 'loanResult', string>;
}
