import type { CountryCode, Locale } from '#src/domain/countries.ts';
import type { Currency } from '#src/domain/money.ts';

/** What content needs to know of a country's settings. */
export interface Country {
  code: CountryCode;
  locale: Locale;
  currency: Currency;
  timeZone: string;
  jobGuarantee: boolean;
  withWebinars: boolean;
  saleBanner: boolean;
  saleSlugs: string[];
  newDomainName?: string;
  api: { cms?: string };
  blog: { withBlog: boolean; tildaBlog: boolean; wordPressPosts?: string; getBlogsUrl?: string };
  documents: Record<string, { link?: string; page?: string } | undefined>;
}
