/** What the back office and the server agree on, apart from each feature's own calls. */
import * as v from 'valibot';
import type { ConsentRecord } from '#src/domain/consent-record.ts';
import { COUNTRY_CODES, LOCALES, type CountryCode } from '#src/domain/countries.ts';
import type { Currency } from '#src/domain/money.ts';
import type { LeadAnswer } from './questions.ts';
import { call, data, FILE, json, type Call, type Checked, type Role } from './call.ts';
import { line } from './fields.ts';
import { dayField, paging, soughtCampaign, soughtEmail, wholeNumber } from './query.ts';

export const BACK_OFFICE_PATH = '/admin';
export const ADMIN_BASE = '/api/admin';
/** The ways in and out, which need no login. */
export const STAFF_BASE = '/api/staff';

export type { Role };
export const ROLES = ['editor', 'consultant', 'manager', 'administrator'] as const satisfies Role[];

export function mayMake(role: Role, { who }: Call): boolean {
  return role === 'administrator' || role === who || (role === 'manager' && who === 'consultant');
}

export interface School {
  name: string;
  icon: string;
  /** The address of each typeface, by its name. */
  fonts: Record<string, string>;
  /** It stands in place of the icon and the name. */
  wideLogo?: { src: string; needs: string | undefined } | undefined;
}

/** What the back office needs to know of a country's settings. */
export interface CountryFacts {
  currency: Currency;
  timeZone: string;
  origin: string;
  /** Its pages are then not this server's to choose. */
  isOnStaticHost: boolean;
  /** Offers, payment links and loans are then made in that service. */
  hasOutsideBilling: boolean;
  /** Its students' accounts and courses are then on that platform. */
  hasOutsidePlatform: boolean;
}

export interface Paged<Item> {
  data: Item[];
  meta: { total: number; limit: number; offset: number };
}

/** Mail and conversions expire, but a message for the CRM is worth having however late. */
export const OUTBOX_STATES = ['pending', 'sent', 'dead', 'expired'] as const;
export type Delivery = (typeof OUTBOX_STATES)[number];

export interface AdminLead {
  id: string;
  country: CountryCode;
  name: string;
  email: string;
  phone: string;
  form: string;
  company: string;
  comment: string;
  answers: LeadAnswer[];
  consent: boolean;
  consentRecord: ConsentRecord;
  sourceId: number | null;
  courseId: number | null;
  /** As the live site calls them, if it still has them. */
  courseName?: string | undefined;
  saleName?: string | undefined;
  pageTitle?: string | undefined;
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

const leadFilters = {
  email: soughtEmail,
  search: line(254),
  country: v.optional(v.picklist(COUNTRY_CODES)),
  form: line(60),
  campaign: soughtCampaign,
  /** The two states that need attention. */
  delivery: v.optional(v.picklist(['pending', 'dead'])),
  from: dayField,
  to: dayField,
};
export type LeadFilters = Partial<Checked<typeof leadFilters>>;

export const sheetLayout = {
  language: v.optional(v.picklist(LOCALES)),
  delimiter: v.optional(v.picklist(['comma', 'semicolon'])),
};

export const leadCalls = {
  list: call(ADMIN_BASE, 'GET /leads', 'manager', {
    query: { ...paging, ...leadFilters },
    reply: json<Paged<AdminLead>>(),
  }),
  /** With a language it is laid out for people, and otherwise for programs. */
  csv: call(ADMIN_BASE, 'GET /leads.csv', 'manager', {
    query: { ...leadFilters, ...sheetLayout },
    reply: FILE,
    isExport: true,
  }),
};

export const MAX_REPORT_DAYS = 366;
export const BOOK_SHEETS = ['payments', 'refunds', 'orders'] as const;
export type BookSheet = (typeof BOOK_SHEETS)[number];

const period = {
  days: v.optional(v.pipe(wholeNumber, v.minValue(1), v.maxValue(MAX_REPORT_DAYS)), '30'),
  campaign: soughtCampaign,
};
const countedSales = { query: { ...period, ...paging }, reply: json<Paged<CountedSale>>() };

export const reportCalls = {
  summary: call(ADMIN_BASE, 'GET /report', 'manager', {
    // Anyone can make up a campaign in a link, so there may be no end of them.
    query: { ...period, campaigns: v.optional(wholeNumber, String(CAMPAIGNS_AT_FIRST)) },
    reply: data<Report>(),
  }),
  forms: call(ADMIN_BASE, 'GET /report/forms', 'manager', {
    reply: json<{ data: string[]; pageTitles: Record<string, string> }>(),
  }),
  orders: call(ADMIN_BASE, 'GET /report/orders', 'manager', countedSales),
  revenue: call(ADMIN_BASE, 'GET /report/revenue', 'manager', countedSales),
  books: call(ADMIN_BASE, 'GET /report/books.csv', 'manager', {
    query: {
      sheet: v.optional(v.picklist(BOOK_SHEETS), 'payments'),
      from: dayField,
      to: dayField,
      ...sheetLayout,
    },
    reply: FILE,
    isExport: true,
  }),
};

export const metricsCall = call(ADMIN_BASE, 'GET /metrics', 'administrator', { reply: FILE });
