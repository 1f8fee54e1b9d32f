import type { CountryCode, Locale } from '#src/domain/countries.ts';
import type { Currency } from '#src/domain/money.ts';

/** The only settings that reach a visitor's scripts. */
export interface PublicSettings {
  country: CountryCode;
  locale: Locale;
  currency: Currency;
  phoneMask: CountryCode;
  formWithCheckbox: boolean;
  /** Empty when the API is on the site's own origin. */
  apiOrigin: string;
  /** Set when forms post straight to an outside service. */
  feedbackUrl: string | undefined;
  documents: Record<'terms' | 'privacy' | 'serviceAgreement', string | undefined>;
  /** `outsidePages` is empty for the built-in platform, whose forms are our own. */
  lms: { base: string; outsidePages: { study?: string; registration?: string; restorePassword?: string } };
  /** Promo codes live with the orders, so the basket is priced outside only when billing is. */
  outsideBilling: { base: string; cart: string } | undefined;
  ipLookups: string[];
  tagManagerScript: string | undefined;
  abToolScript: string | undefined;
  supportScript: string | undefined;
  recaptcha: { siteKey: string; script: string } | undefined;
}
