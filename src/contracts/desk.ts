/** The sales desk: one record for each person. */
import * as v from 'valibot';
import type { CountryCode } from '#src/domain/countries.ts';
import { LOST_REASONS, STAGES, type LostReason, type Stage } from '#src/domain/stages.ts';
import { ADMIN_BASE } from './back-office.ts';
import { call, data } from './call.ts';
import { line, nullable, paragraph } from './fields.ts';
import { typedDate } from './query.ts';

export interface Person {
  id: string;
  country: CountryCode;
  name: string;
  email: string;
  phone: string;
  stage: Stage;
  lostReason: LostReason | null;
  consultant: { id: string; name: string } | null;
  nextStep: { text: string; at: string } | null;
  /** When they sent a form that nobody has acted on yet. */
  waitingSince: string | null;
  /** The first that brought them. */
  campaign: string;
  createdAt: string;
  activeAt: string;
}

export interface PersonRecord extends Person {
  /** All of them, `email` first. */
  addresses: string[];
}

const note = paragraph(2000);
const reply = data<Person>();

export const deskCalls = {
  get: call(ADMIN_BASE, 'GET /desk/people/:id', 'consultant', { reply: data<PersonRecord>() }),
  setStage: call(ADMIN_BASE, 'PUT /desk/people/:id/stage', 'consultant', {
    /** `lost` needs a reason. */
    body: v.object({ stage: v.picklist(STAGES), reason: v.nullish(v.picklist(LOST_REASONS)), note }),
    reply,
  }),
  setNextStep: call(ADMIN_BASE, 'PUT /desk/people/:id/next-step', 'consultant', {
    /** A bare day is due from its start. With neither field, there is no next step. */
    body: v.object({ text: nullable(line(200)), at: typedDate }),
    reply,
  }),
  addNote: call(ADMIN_BASE, 'POST /desk/people/:id/notes', 'consultant', {
    body: v.object({ text: v.pipe(note, v.nonEmpty('required')) }),
    reply: data<{ id: string }>(201),
  }),
};
