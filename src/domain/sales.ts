import type { CourseType } from './catalogue-filter.ts';

/** ISO 8601 instants in UTC, both included. Without one, that side is open. */
export interface Period {
  startDate?: string | undefined;
  endDate?: string | undefined;
}

export const DISPLAY_MODES = ['shoppingDisabled', 'companyCatalog', 'partner'] as const;
export type DisplayMode = (typeof DISPLAY_MODES)[number];

export const PAIRINGS = ['twoForOne', 'twoForOneWithoutProfessions'] as const;
export type Pairing = (typeof PAIRINGS)[number];

export interface SaleRules extends Period {
  slug: string;
  main: boolean;
  forEvent?: boolean | undefined;
  displayMode?: DisplayMode | undefined;
  referralCampaignId?: string | undefined;
}

export function isRunning({ startDate, endDate }: Period, now: number): boolean {
  return (!startDate || Date.parse(startDate) <= now) && (!endDate || now <= Date.parse(endDate));
}

export function hasBasket({ displayMode }: SaleRules): boolean {
  return displayMode !== 'shoppingDisabled' && displayMode !== 'companyCatalog';
}

/** The first moment of each stretch of time in which none of these starts or ends. */
export function turningPoints(periods: Period[]): number[] {
  const moments = periods.flatMap(({ startDate, endDate }) => [
    ...(startDate ? [Date.parse(startDate)] : []),
    ...(endDate ? [Date.parse(endDate) + 1] : []),
  ]);
  return [...new Set([0, ...moments])].sort((a, b) => a - b);
}

/** The sales that anyone may be sent to, the main ones first. The others are for whoever has their link. */
export function openSales<Sale extends SaleRules>(content: {
  sales: Sale[];
  events: { promo?: { saleSlug: string } | undefined }[];
}): Sale[] {
  const ofEvents = new Set(content.events.map(({ promo }) => promo?.saleSlug));
  return content.sales
    .filter(
      ({ slug, main, forEvent, displayMode, referralCampaignId }) =>
        main || !(displayMode || referralCampaignId || forEvent || ofEvents.has(slug)),
    )
    .sort((a, b) => Number(b.main) - Number(a.main));
}

export function isPaired(pairing: Pairing | undefined, type: CourseType): boolean {
  return pairing === 'twoForOne' || (pairing !== undefined && type !== 'profession');
}

/** `draw` is a whole number below the sum of the weights. */
export function prizeAt<Prize extends { weight: number }>(prizes: Prize[], draw: number): Prize | undefined {
  let below = 0;
  return prizes.find(({ weight }) => draw < (below += weight));
}
