import type { CountryCode } from '#src/domain/countries.ts';
import type { Goal } from '#src/domain/experiments.ts';

/** What a release said of a test, kept so that its results outlive its pages. */
export interface ExperimentRow {
  id: string;
  country: CountryCode;
  /** As `?ab=` names it. */
  page: string;
  goal: Goal;
  versions: string;
  /** The letter of the version that staff chose to keep. */
  chosen: string | null;
  started_at: string;
  ended_at: string | null;
}

interface OfVersion {
  experiment_id: string;
  letter: string;
}

/** Each run of a server writes its own total, so a write that is repeated adds nothing. */
interface VisitorsRow extends OfVersion {
  counter: string;
  visitors: number;
}

interface LeadRow extends OfVersion {
  /** A digest of the form's random key or id, by which a repeat is known. */
  attempt: string;
}

interface OrderRow extends OfVersion {
  order_id: string;
  /** The id of the visitor's first order. Null for a later one that cannot be tied to it. */
  buyer: string | null;
}

declare module '../db/tables.ts' {
  interface Tables {
    experiments: ExperimentRow;
    experiment_visitors: VisitorsRow;
    experiment_leads: LeadRow;
    experiment_orders: OrderRow;
  }
}
