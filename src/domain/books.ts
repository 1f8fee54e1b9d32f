/** An order's state, as a function of its money. The server books by it, and staff preview a refund with it. */
import {
  wasReceived,
  type OrderStatus,
  type PartStatus,
  type PaymentStatus,
  type RefundEffect,
  type RefundStatus,
} from './payments.ts';

interface BookedPart {
  number: number;
  amount: number;
  /** What staff let the buyer off. */
  waived: number;
}

interface BookedRefund {
  amount: number;
  status: RefundStatus;
  /** Null when it was made at the provider, where nobody was asked. */
  effect: RefundEffect | null;
}

interface BookedPayment {
  providerId: string;
  part: number;
  status: PaymentStatus;
  amount: number;
  /** All that has gone back, by refunds or a chargeback. */
  refunded: number;
  currency: string;
  refunds: BookedRefund[];
}

export interface Books {
  /** As last stored. It tells only what money cannot: that the order awaits review, ran out or was closed. */
  status: OrderStatus;
  currency: string;
  earlyAccess: boolean;
  parts: BookedPart[];
  /** The oldest first. */
  payments: BookedPayment[];
}

export interface PartState {
  status: PartStatus;
  /** What the buyer can still pay. */
  due: number;
}

export const CONCERNS = ['wrongAmount', 'paidTwice', 'chargedBack', 'refundedOutside'] as const;

/** Something that a person should look at, with the provider's id of the payment. */
export interface Concern {
  flag: (typeof CONCERNS)[number];
  cause: string;
}

export interface OrderState {
  status: OrderStatus;
  hasAccess: boolean;
  /** Staff closed it with a refund. */
  isEnded: boolean;
  /** In the order of `Books.parts`. */
  parts: PartState[];
  /** What the school has of the buyer's money. */
  held: number;
  refunded: number;
  concerns: Concern[];
}

function sum<Item>(items: Item[], figure: (item: Item) => number): number {
  return items.reduce((total, item) => total + figure(item), 0);
}

const amountOf = ({ amount }: { amount: number }): number => amount;
const heldOf = ({ amount, refunded }: BookedPayment): number => amount - refunded;
const doneRefundsOf = ({ refunds }: BookedPayment): BookedRefund[] =>
  refunds.filter(({ status }) => status === 'done');
const wasRefundedAs = (payment: BookedPayment, effect: RefundEffect | null): boolean =>
  doneRefundsOf(payment).some((refund) => refund.effect === effect);

interface Tally {
  status: PartStatus;
  /** What approved payments leave uncovered. A partial refund is a discount, and uncovers nothing. */
  missing: number;
  /** The buyer paid it in full, even if the money has gone back since. */
  wasCovered: boolean;
  concerns: Concern[];
}

function tally({ amount, waived }: BookedPart, payments: BookedPayment[]): Tally {
  const having = (status: PaymentStatus): BookedPayment[] =>
    payments.filter((each) => each.status === status);
  const [approved, refunded, chargedBack] = [having('approved'), having('refunded'), having('charged_back')];
  const owed = amount - waived;
  const missing = Math.max(owed - sum(approved, amountOf), 0);
  const returned = [...chargedBack, ...refunded.filter((each) => !wasRefundedAs(each, 'dueAgain'))];
  const wasCovered = sum(returned, amountOf) >= missing;

  const concerns = chargedBack.map(({ providerId }): Concern => ({ flag: 'chargedBack', cause: providerId }));
  const last = approved.at(-1);
  const isShort = missing > 0 && !wasCovered && !having('pending').length;
  const isOver = sum(approved, heldOf) > owed;
  if (last && (isShort || isOver))
    concerns.push({
      flag: isOver && approved.length > 1 ? 'paidTwice' : 'wrongAmount',
      cause: last.providerId,
    });

  const statuses: [applies: boolean, PartStatus][] = [
    [!missing, 'paid'],
    [having('pending').length > 0 && !wasCovered, 'pending'],
    [chargedBack.length > 0, 'charged_back'],
    [refunded.length > 0 && (wasCovered || !approved.length), 'refunded'],
    [having('rejected').length + having('cancelled').length > 0, 'declined'],
  ];
  return { status: statuses.find(([applies]) => applies)?.[1] ?? 'expected', missing, wasCovered, concerns };
}

function statusOf({ status }: Books, tallies: Tally[], held: number, isEnded: boolean): OrderStatus {
  // Money never reopens what staff closed, and never approves a loan.
  if (['requested', 'review', 'rejected', 'cancelled'].includes(status)) return status;
  if (isEnded) return 'refunded';
  if (!tallies.every(({ wasCovered }) => wasCovered)) {
    // Money that comes late revives an expired order.
    return status === 'expired' && !tallies.some(({ wasCovered }) => wasCovered) ? 'expired' : 'open';
  }
  const has = (wanted: PartStatus): boolean => tallies.some((each) => each.status === wanted);
  return has('charged_back') || (has('refunded') && !held) ? 'refunded' : 'paid';
}

/** A closed order owes nothing, so a part of it that was never paid reads as cancelled. */
function partStateOf({ status, missing }: Tally, order: OrderStatus): PartState {
  if (['requested', 'review', 'open'].includes(order)) return { status, due: missing };
  return { status: status === 'expected' || status === 'declined' ? 'cancelled' : status, due: 0 };
}

/** The same payments, refunds and chargebacks give the same state, however the news of them came. */
export function stateOf(books: Books): OrderState {
  // A payment in another currency is kept on the books, and pays for nothing.
  const counts = ({ currency, part }: BookedPayment): boolean =>
    currency === books.currency && books.parts.some(({ number }) => number === part);
  const payments = books.payments.filter(counts);
  const paymentsOf = ({ number }: BookedPart): BookedPayment[] =>
    payments.filter(({ part }) => part === number);
  const tallies = books.parts.map((part) => tally(part, paymentsOf(part)));
  const held = sum(
    payments.filter(({ status }) => wasReceived(status)),
    heldOf,
  );
  const isEnded = books.payments.some((payment) => wasRefundedAs(payment, 'endsOrder'));
  const status = statusOf(books, tallies, held, isEnded);

  const strays = books.payments.filter((payment) => !counts(payment) && payment.status === 'approved');
  const unasked = books.parts
    .filter((_, index) => status === 'paid' && tallies[index]?.status === 'refunded')
    .flatMap(paymentsOf)
    .filter((payment) => wasRefundedAs(payment, null));
  const isBegun = status === 'open' && tallies.some((each) => each.status === 'paid');
  return {
    status,
    hasAccess: status === 'paid' || (isBegun && books.earlyAccess),
    isEnded,
    parts: tallies.map((each) => partStateOf(each, status)),
    held,
    refunded: sum(payments.flatMap(doneRefundsOf), amountOf),
    concerns: [
      ...tallies.flatMap(({ concerns }) => concerns),
      ...strays.map(({ providerId }): Concern => ({ flag: 'wrongAmount', cause: providerId })),
      ...unasked.map(({ providerId }): Concern => ({ flag: 'refundedOutside', cause: providerId })),
    ],
  };
}

/** What staff may settle by hand, with what is due of each part. A closed order may owe nothing, and only need reopening. */
export function settleable(books: Books): { number: number; due: number }[] | undefined {
  if (!['open', 'expired', 'cancelled'].includes(books.status)) return undefined;
  const { status, parts } = stateOf({ ...books, status: 'open' });
  if (status === 'refunded') return undefined;
  return books.parts
    .map(({ number }, index) => ({ number, due: parts[index]?.due ?? 0 }))
    .filter(({ due }) => due);
}

interface PlannedRefund {
  providerId: string;
  amount: number;
  withdrawAccess: boolean;
}

/** What a refund by staff means, and the state that it will leave. */
export function planRefund(
  books: Books,
  { providerId, amount, withdrawAccess }: PlannedRefund,
): { effect: RefundEffect; after: OrderState } {
  const isEmptied = books.payments.some((each) => each.providerId === providerId && heldOf(each) === amount);
  const isDueAgain = isEmptied && ['open', 'expired'].includes(books.status);
  const effect = withdrawAccess ? 'endsOrder' : isDueAgain ? 'dueAgain' : 'forgiven';
  const refund = (payment: BookedPayment): BookedPayment => ({
    ...payment,
    status: isEmptied ? 'refunded' : payment.status,
    refunded: payment.refunded + amount,
    refunds: [...payment.refunds, { amount, status: 'done', effect }],
  });
  const payments = books.payments.map((each) => (each.providerId === providerId ? refund(each) : each));
  return { effect, after: stateOf({ ...books, payments }) };
}
