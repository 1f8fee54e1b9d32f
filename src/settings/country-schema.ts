import { z } from 'zod';
import { flag, integer, keyList, link, oneOf, text, webAddress } from '#src/content/fields/typed.ts';
import { COUNTRY_CODES, LOCALES } from '#src/domain/countries.ts';
import { CURRENCIES } from '#src/domain/money.ts';

const timeZone = text.refine((zone) => {
  try {
    return zone.includes('/') && Boolean(new Intl.DateTimeFormat('en', { timeZone: zone }));
  } catch {
    return false;
  }
}, 'must be an IANA time zone, such as America/Lima');

/** `school.example` and `https://school.example/` both give `https://school.example`. */
const origin = text
  .transform((value) => (value.includes('://') ? value : `https://${value}`))
  .refine(
    (value) => /^https?:\/\/[^/?#\s]+\/?$/i.test(value) && URL.canParse(value),
    'must be a domain with no path, such as school.example',
  )
  .transform((value) => new URL(value).origin);

const document = z.strictObject({
  link,
  attributes: z
    .strictObject({ target: text, rel: text, download: text, type: text, hreflang: text })
    .partial()
    .default({}),
});

const PROVIDERS = ['sandbox', 'mercadoPago'] as const;
export type ProviderName = (typeof PROVIDERS)[number];

export const countrySchema = z
  .strictObject({
    code: oneOf(COUNTRY_CODES),
    locale: oneOf(LOCALES),
    timeZone,
    currency: oneOf(CURRENCIES),
    phoneMask: oneOf(COUNTRY_CODES),
    domain: origin.optional(),
    newDomainName: origin.optional(),
    apiOrigin: origin.optional(),
    viewerCountryHeader: text
      .regex(/^[\w-]+$/, 'must be the name of a header, such as CF-IPCountry')
      .optional(),
    webVitals: flag.default(false),

    formWithCheckbox: flag.default(false),
    successDialogSeconds: integer(0, 600).default(20),
    sourceIds: z.record(text, integer()).default({}),

    jobGuarantee: flag.default(false),
    saleBanner: flag.default(false),
    saleSlugs: keyList,
    withWebinars: flag.default(false),
    webinarsUrl: link.optional(),
    lmsLoginUrl: webAddress.optional(),
    lmsRegistrationUrl: webAddress.optional(),
    lmsRestoreUrl: webAddress.optional(),
    jobBoardUrl: webAddress.optional(),
    footer: z
      .strictObject({
        company: flag.default(false),
        paymentSystems: flag.default(false),
      })
      .prefault({}),
    whatsappDelaySeconds: integer(0, 600).default(5),
    supportWidget: flag.default(false),
    paymentStrip: oneOf(['old', 'new']).default('new'),
    payments: z
      .strictObject({
        provider: oneOf(PROVIDERS).default('sandbox'),
        maxInstalments: integer(1, 12).default(12),
        refundDays: integer(0, 180).default(7),
        apiUrl: webAddress.default('https://api.mercadopago.com'),
      })
      .prefault({}),

    documents: z
      .strictObject({
        terms: document,
        privacy: document,
        serviceAgreement: document,
        employability: document,
      })
      .partial()
      .default({}),
    social: z
      .strictObject({
        instagram: webAddress,
        facebook: webAddress,
        youtube: webAddress,
        linkedin: webAddress,
        tiktok: webAddress,
      })
      .partial()
      .default({}),

    blog: z
      .strictObject({
        withBlog: flag.default(true),
        blogUrl: link.optional(),
        wordPressPosts: webAddress.optional(),
        tildaBlog: flag.default(false),
        getBlogsUrl: webAddress.optional(),
      })
      .refine((blog) => !blog.tildaBlog || blog.getBlogsUrl, {
        path: ['getBlogsUrl'],
        error: 'is required when tildaBlog is true',
      })
      .prefault({}),

    api: z.strictObject({ cms: webAddress, billing: webAddress, lms: webAddress }).partial().default({}),

    endpoints: z
      .strictObject({
        lead: webAddress,
        courseQueue: webAddress,
        sale: webAddress,
        webinar: webAddress,
        feedback: webAddress,
        enrolment: webAddress,
        visitorEvents: webAddress,
        customerAttributes: webAddress,
      })
      .partial()
      .default({}),
    mailFrom: z.email('must be an e-mail address').optional(),

    // Everything that makes a browser talk to someone else. All of it is off until it is set.
    tagManager: z
      .strictObject({
        id: text.toUpperCase().regex(/^GTM-[A-Z\d]+$/, 'must look like GTM-ABC1234'),
        script: webAddress.default('https://www.googletagmanager.com/gtm.js'),
      })
      .optional(),
    recaptcha: z
      .strictObject({
        siteKey: text,
        script: webAddress.default('https://www.google.com/recaptcha/api.js'),
        verifyUrl: webAddress.default('https://www.google.com/recaptcha/api/siteverify'),
      })
      .optional(),
    sentryDsn: text
      .regex(/^https?:\/\/\w+@[^/]+\/(.*\/)?\d+$/, 'must look like https://key@host/123')
      .optional(),
    abToolScript: webAddress.optional(),
    supportScript: webAddress.optional(),
    feedbackUrl: webAddress.optional(),
    webinarLoginUrl: webAddress.optional(),
    webinarIsMineUrl: webAddress.optional(),
    ipLookups: z.array(webAddress).default([]),
    allowedOrigins: z
      .array(
        text.regex(
          /^(https?|wss):\/\/(\*\.)?[\w.-]+(:\d+)?$/,
          'must be an origin, such as https://*.example.com',
        ),
      )
      .default([]),
  })
  .refine(({ api, lmsLoginUrl }) => !api.lms || lmsLoginUrl, {
    path: ['lmsLoginUrl'],
    error: 'is required when api.lms is set',
  });

export type CountrySettings = z.infer<typeof countrySchema> & {
  /** Where the site is reached: its `domain`, or its local address. */
  origin: string;
};
