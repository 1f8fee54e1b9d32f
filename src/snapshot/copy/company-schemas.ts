import { z } from 'zod';
import { text } from '#src/content-files/fields.ts';
import { meta, passage, type CopyFields } from './fields.ts';
import {
  bars,
  checklist,
  courseId,
  faq,
  lead,
  listOf,
  sectionSchemas,
  titledList,
} from './section-schemas.ts';

/** The pages about the school, its career centre and what it offers to companies. */
export function companySchemas(fields: CopyFields) {
  const { picture } = fields;
  const { illustrated, plan, quote } = sectionSchemas(fields);
  const invitation = passage.extend({ action: text });
  const hero = invitation.extend({ image: picture });

  return {
    partners: titledList(z.strictObject({ name: text, logo: picture })),
    'about-us': z.strictObject({
      meta,
      hero: illustrated,
      history: titledList(passage.extend({ year: text })),
      principles: titledList(passage).extend({ text }),
      teachers: passage,
      awards: text,
    }),
    ambassadors: z.strictObject({
      meta,
      hero,
      gives: checklist,
      gets: checklist,
      levels: titledList(passage.extend({ when: text, reward: text })),
      quote,
      faq,
      lead,
    }),
    'career-center-students': z.strictObject({
      meta,
      hero,
      plan,
      rewrites: titledList(z.strictObject({ before: text, after: text })).extend({ text }),
      lead,
    }),
    'career-center-company': z.strictObject({
      meta,
      hero: invitation,
      shortlist: titledList(quote),
      roles: passage,
      plan,
      quote,
      lead,
    }),
    vacancies: z.strictObject({
      meta,
      hero: illustrated,
      board: invitation,
      withoutBoard: invitation,
      kinds: titledList(illustrated),
      glossary: titledList(passage),
      safety: checklist,
      lead,
    }),
    'corporate-education': z.strictObject({
      meta,
      hero,
      formats: titledList(passage.extend({ audience: text, features: listOf(text) })),
      report: passage.extend({ caption: text, rows: bars }),
      courses: z.strictObject({ title: text, ids: listOf(courseId) }),
      faq,
      lead,
    }),
    challenges: z.strictObject({
      meta,
      hero,
      cases: titledList(illustrated.extend({ company: text })),
      schedule: titledList(passage.extend({ effort: text })),
      terms: checklist,
      lead,
    }),
  };
}
