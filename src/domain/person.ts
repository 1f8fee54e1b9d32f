/** What each thing that a person does makes of their record. */
import type { LostReason, Stage } from './stages.ts';

export interface Standing {
  name: string;
  phone: string;
  stage: Stage;
  lost_reason: LostReason | null;
  waiting_since: string | null;
  confirmed_at: string | null;
  campaign: string;
  created_at: string;
  active_at: string;
}

export interface Sign {
  /**
   * `form` is a lead or a registration. `refund` is the refund of the last order that they had paid for.
   * An unpaid offer ends by `expiry`, or by staff's `withdrawal`.
   */
  kind: 'form' | 'offer' | 'expiry' | 'withdrawal' | 'payment' | 'refund' | 'other';
  name: string;
  phone: string;
  campaign: string;
  at: string;
  /** When its name and phone were given, if a proven account or a payment stands behind them. */
  confirmedAt?: string | undefined;
  /** It was stored before the desk existed. Nobody waits on it, and such signs come in any order. */
  isEarlier: boolean;
}

type Details = Pick<Standing, 'name' | 'phone' | 'confirmed_at'>;

/** Anyone can type an address into a form, so a form only fills blanks. */
function detailsAfter(known: Details, { name, phone, confirmedAt = '' }: Sign): Partial<Details> {
  return confirmedAt > (known.confirmed_at ?? '')
    ? { name: name || known.name, phone: phone || known.phone, confirmed_at: confirmedAt }
    : { name: known.name || name, phone: known.phone || phone };
}

function stageAfter(
  { stage, waiting_since, active_at }: Standing,
  { kind, at, isEarlier }: Sign,
): Partial<Standing> {
  const moved = { lost_reason: null, waiting_since: isEarlier ? waiting_since : null };
  if (kind === 'payment') return { ...moved, stage: 'won' };
  if (kind === 'refund' && stage === 'won') return { stage: 'lost', lost_reason: 'refunded' };
  if (kind === 'offer' && (stage === 'new' || !isEarlier)) return { ...moved, stage: 'offered' };
  // In a rush, a checkout's form can be gathered after its payment.
  if (kind !== 'form' || isEarlier || (stage === 'won' && at < active_at)) return {};
  return { lost_reason: null, stage: stage === 'lost' ? 'new' : stage, waiting_since: waiting_since ?? at };
}

export function standingAfter<Known extends Standing>(known: Known, sign: Sign): Known {
  const isFirst = sign.at < known.created_at;
  return {
    ...known,
    ...detailsAfter(known, sign),
    ...stageAfter(known, sign),
    campaign: isFirst ? sign.campaign || known.campaign : known.campaign || sign.campaign,
    created_at: isFirst ? sign.at : known.created_at,
    active_at: sign.at > known.active_at ? sign.at : known.active_at,
  };
}

/** Of two records of one person, the sale that has come further counts, and an open one before a lost one. */
export function mergedStage(one: Stage, other: Stage): Stage {
  return (
    (['won', 'offered', 'contacted', 'new'] as const).find((stage) => [one, other].includes(stage)) ?? one
  );
}
