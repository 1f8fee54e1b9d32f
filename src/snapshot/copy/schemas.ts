import { z } from 'zod';
import { text } from '#src/content-files/fields.ts';
import { companySchemas } from './company-schemas.ts';
import { meta, passage, type CopyFields } from './fields.ts';
import { landingSchemas } from './landing-schemas.ts';

/** `school` is school.yaml. Every other key is the file of that name under pages/. */
export function copySchemas(fields: CopyFields) {
  const { picture, shareCard, markdown, inlineHtml } = fields;
  return {
    school: z.strictObject({
      name: text,
      tagline: text,
      logo: picture,
      shareImage: shareCard,
      contacts: z.strictObject({ phone: text, whatsapp: text, email: z.email('must be an e-mail address') }),
      company: z.strictObject({ legalEntity: text, address: text }).optional(),
      description: text,
      facts: z.array(z.strictObject({ figure: text, text })).length(4, 'must have four facts'),
      promises: z.strictObject({ instalments: text, refund: text, access: text }),
      jobGuarantee: passage.extend({ image: picture }),
      awards: z
        .array(z.strictObject({ name: text, image: picture }))
        .max(3)
        .default([]),
    }),
    home: z.strictObject({
      meta,
      hero: passage.extend({
        images: z
          .array(z.strictObject({ mobile: picture, desktop: picture }))
          .min(1)
          .max(4),
      }),
      plan: z.strictObject({
        title: text.optional(),
        steps: z.array(z.strictObject({ title: inlineHtml, text })).length(4, 'must have four steps'),
      }),
    }),
    catalogue: z.strictObject({ meta, intro: passage }),
    blog: z.strictObject({ meta, intro: passage, image: picture, invitation: passage }),
    lead: z.strictObject({
      invitation: passage.extend({ image: picture }),
      enrolment: text,
      success: passage.extend({ image: picture, button: text }),
    }),
    'cookie-policy': z.strictObject({
      meta,
      image: picture,
      intro: text,
      groups: z.array(
        passage.extend({ cookies: z.array(z.strictObject({ name: text, purpose: text, lifetime: text })) }),
      ),
      closing: markdown,
    }),
    'not-found': z.strictObject({ text, image: picture }),
    ...companySchemas(fields),
    ...landingSchemas(fields),
  };
}
