import type { CountryCode } from '#src/domain/countries.ts';

export interface PromoCodeRow {
  country: CountryCode;
  code: string;
  /** Its reward, restrictions and dates. */
  terms: string;
  usage_limit: number | null;
  /** By paid orders. */
  used: number;
  active: 0 | 1;
  /** These are set for a wheel's prize. */
  email: string | null;
  wheel_sale_id: number | null;
  prize_label: string | null;
  mailbox: string | null;
  mailed_at: string | null;
  /** Which unit of a limited prize it is. */
  stock_place: string | null;
  idempotency_key: string | null;
  created_at: string;
}

declare module '../../db/tables.ts' {
  interface Tables {
    promo_codes: PromoCodeRow;
  }
}
