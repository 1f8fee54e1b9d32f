/** What the back office and the server agree on, apart from each feature's own calls. */
import type { ConsentRecord } from '#src/domain/consent-record.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import type { Currency } from '#src/domain/money.ts';
import type { Delivery } from './outbox.ts';

export const BACK_OFFICE_PATH = '/admin';
export const ADMIN_BASE = '/api/admin';
/** The ways in and out, which need no login. */
export const STAFF_BASE = '/api/staff';

export const ROLES = ['editor', 'manager', 'administrator'] as const;
export type Role = (typeof ROLES)[number];

export interface School {
  name: string;
  logo: string;
}

/** What the back office needs to know of a country's settings. */
export interface CountryFacts {
  currency: Currency;
  timeZone: string;
  origin: string;
  /** Offers, payment links and loans are then made in that service. */
  hasOutsideBilling: boolean;
}

export interface Paged<Item> {
  data: Item[];
  meta: { total: number; limit: number; offset: number };
}

export interface AdminLead {
  id: string;
  country: CountryCode;
  name: string;
  email: string;
  phone: string;
  form: string;
  company: string;
  comment: string;
  consent: boolean;
  consentRecord: ConsentRecord;
  sourceId: number | null;
  courseId: number | null;
  /** As the live site calls them, if it still has them. */
  courseName?: string | undefined;
  saleName?: string | undefined;
  campaign: string;
  tracking: Record<string, string>;
  /** `none` when no CRM is set to receive it. */
  delivery: Delivery | 'none';
  deliveryError: string | null;
  createdAt: string;
}

export interface Figures {
  leads: number;
  orders: number;
  revenue: number;
}

/** A paid order or an approved payment, with what it adds to the figures. */
export interface CountedSale extends Figures {
  id: string;
  orderId: string;
  number: string;
  name: string;
  campaign: string;
  amount: number;
  refunded: number;
  paidAt: string;
}

export const CAMPAIGNS_AT_FIRST = 50;

export interface Report {
  total: Figures;
  days: (Figures & { day: string })[];
  /** The largest first. What came with no campaign is under the empty name. */
  campaigns: (Figures & { campaign: string })[];
  /** Those that did not fit in the list, added up. */
  otherCampaigns: Figures & { count: number };
}
