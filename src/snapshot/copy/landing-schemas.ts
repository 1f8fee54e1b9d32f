import { z } from 'zod';
import { text } from '#src/content-files/fields.ts';
import { meta, passage, type CopyFields } from './fields.ts';
import { bars, checklist, courseId, faq, listOf, sectionSchemas, titledList } from './section-schemas.ts';

/** Campaign pages. Each is optional: its file has words only for the countries that run it. */
export function landingSchemas(fields: CopyFields) {
  const { picture } = fields;
  const { illustrated, plan, quote } = sectionSchemas(fields);
  const campaign = z.strictObject({
    courseId,
    meta,
    hero: passage,
    lead: passage,
    thanks: passage.extend({ meanwhile: plan }),
  });

  return {
    'data-landing': campaign
      .extend({
        example: z.strictObject({ question: text, query: text, rows: bars, note: text }),
        tools: titledList(z.strictObject({ tool: text, question: text })),
        audience: checklist.extend({ image: picture }),
        faq,
      })
      .optional(),
    'illustration-landing': campaign
      .extend({
        gallery: listOf(z.strictObject({ image: picture, caption: text })),
        manifesto: illustrated,
        quote,
        materials: checklist,
      })
      .optional(),
  };
}
