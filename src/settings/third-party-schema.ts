import { z } from 'zod';
import { text, webAddress } from '#src/content/fields/typed.ts';

/** Everything that makes a browser talk to someone else. All of it is off until it is set. */
export const thirdPartySettings = {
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
};
