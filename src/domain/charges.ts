/**
 * Shares out a two-for-one's free places and a code's discount in the way that costs the buyer least.
 * Any fixed order of steps would let a new course take either away from a place where it saved more.
 */
import { lessPercent } from './pricing.ts';

interface Item {
  id: number;
  listPrice: number;
  price: number;
  sale?: string | undefined;
  isPairable?: boolean | undefined;
}

/** It comes off the list price, so it never stacks on a sale's. An amount is spent once. */
export interface Discount {
  percent?: number | undefined;
  amount: number;
  courseIds: number[];
}

interface Charge {
  total: number;
  reason: 'pair' | 'code' | undefined;
}

/** One way to charge the courses so far. */
interface Plan {
  charges: [id: number, Charge][];
  total: number;
  /** Each course that is paid for leaves one for a course of its sale that is no dearer. */
  freePlaces: number;
  unspent: number;
}

/** Bounds the work for an amount that covers a dozen courses. Any lesser basket has fewer plans than this. */
const MAX_PLANS = 1000;

/** The ways to charge one more course, the plainest first. */
function extend(plan: Plan, item: Item, discount: Discount | undefined): Plan[] {
  const { id, listPrice, price } = item;
  const place = item.isPairable && price > 0 ? 1 : 0;
  const charged = (charge: Charge, places: number, spent = 0): Plan => ({
    charges: [...plan.charges, [id, charge]],
    total: plan.total + charge.total,
    freePlaces: plan.freePlaces + places,
    unspent: plan.unspent - spent,
  });

  const plans = place && plan.freePlaces ? [charged({ total: 0, reason: 'pair' }, -1)] : [];
  plans.push(charged({ total: price, reason: undefined }, place));
  if (discount?.courseIds.includes(id)) {
    const spent = Math.min(plan.unspent, listPrice);
    const total = discount.percent ? lessPercent(listPrice, discount.percent) : listPrice - spent;
    if (total < price) plans.push(charged({ total, reason: 'code' }, place, spent));
  }
  return plans;
}

/** Of the plans that leave the same for the next courses, only the cheapest matters. */
function cheapestOf(plans: Plan[]): Plan[] {
  const best = new Map<string, Plan>();
  for (const plan of plans) {
    const left = `${plan.freePlaces} ${plan.unspent}`;
    if (plan.total < (best.get(left)?.total ?? Infinity)) best.set(left, plan);
  }
  return [...best.values()].sort((a, b) => a.total - b.total).slice(0, MAX_PLANS);
}

/** By course id. The id settles a tie, so the order of adding never does. */
export function cheapestCharges(items: Item[], discount?: Discount): Map<number, Charge> {
  const dearestFirst = items.toSorted((a, b) => b.price - a.price || a.id - b.id);
  let plans: Plan[] = [{ charges: [], total: 0, freePlaces: 0, unspent: discount?.amount ?? 0 }];
  for (const sale of [...new Set(items.map((item) => item.sale))].sort()) {
    for (const item of dearestFirst.filter((each) => each.sale === sale))
      plans = cheapestOf(plans.flatMap((plan) => extend(plan, item, discount)));
    plans = cheapestOf(plans.map((plan) => ({ ...plan, freePlaces: 0 })));
  }
  return new Map(plans[0]?.charges);
}
