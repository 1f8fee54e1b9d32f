import type { Context } from 'hono';
import * as v from 'valibot';
import { line } from '#src/contracts/fields.ts';
import {
  COURSE_REQUEST_FORM,
  getCourseRequests,
  requestCourse,
  type CourseRequests,
} from '#src/contracts/orders.ts';
import { isRunning } from '#src/domain/sales.ts';
import { saleMessages } from '#src/i18n/messages/sale.ts';
import type { Sale } from '#src/content/snapshot.ts';
import { signedInUser } from '../accounts/credentials.ts';
import { proofStep } from '../accounts/link-mail.ts';
import type { Student } from '../accounts/student.ts';
import { answer, type Answer } from '../http/answer.ts';
import type { ServerEnv } from '../http/env.ts';
import { parseOrRefuse, Refusal } from '../http/refusal.ts';
import { readQuery } from '../http/request.ts';
import { saveLead } from '../leads/store.ts';
import { trackingOf } from '../leads/form-fields.ts';
import { letterheadOf, toMail } from '../mail/compose.ts';
import { enqueue } from '../outbox/queue.ts';
import type { Services } from '../services.ts';

const requestSchema = v.object({ sale: line(120), courseId: v.number() }, 'required');

/** Mails the link that proves the address, and gives the refusal that says so. */
async function askForProof(context: Context<ServerEnv>, services: Services): Promise<Refusal> {
  const { country } = context.var;
  const [user, letterhead] = [await signedInUser(context, services), await letterheadOf(services, country)];
  const t = saleMessages(country.locale);
  const mail = toMail(letterhead, {
    kind: 'addressProof',
    to: user.email,
    subject: t.proofSubject,
    opening: t.proofOpening,
    ...proofStep(user, country),
  });
  await services.db.transaction().execute((transaction) => enqueue(transaction, [mail], services.now()));
  services.outbox.wake();
  return new Refusal('forbidden', { message: (locale) => saleMessages(locale).mustProve });
}

/** A company's catalogue, where signed-in staff of that company ask for courses and pay nothing. */
export function courseRequestRoutes(services: Services): Answer[] {
  const { db, now, content, outbox } = services;

  async function catalogueAt(context: Context<ServerEnv>, slug: string): Promise<Sale> {
    const { sales } = await content.of(context.var.country.code);
    const sale = sales.find((each) => each.slug === slug && each.displayMode === 'companyCatalog');
    if (!sale || !isRunning(sale, now().getTime())) throw new Refusal('notFound');
    return sale;
  }

  /** Anyone can register a colleague's address. An outside platform answers for its own accounts. */
  function isTrusted(context: Context<ServerEnv>, { isProven }: Student): boolean {
    return isProven || Boolean(context.var.country.api.lms);
  }

  async function stateOf(context: Context<ServerEnv>, student: Student, sale: Sale): Promise<CourseRequests> {
    const offered = sale.offers.map(({ courseId }) => courseId);
    if (!isTrusted(context, student)) return { requested: [], owned: await student.owned(offered) };
    const leads = await db
      .selectFrom('leads')
      .select(['course_id', 'tracking'])
      .where('email', '=', student.email)
      .where('country', '=', context.var.country.code)
      .where('form', '=', COURSE_REQUEST_FORM)
      .execute();
    const own = leads.filter(
      ({ tracking }) => (JSON.parse(tracking) as { sale?: string }).sale === sale.slug,
    );
    const requested = offered.filter((id) => own.some(({ course_id }) => course_id === id));
    return { requested, owned: await student.owned(offered) };
  }

  return [
    answer(getCourseRequests, async ({ context, student }) => {
      const sale = await catalogueAt(context, readQuery(context, { sale: line(120) }).sale);
      return { data: await stateOf(context, student, sale) };
    }),

    answer(requestCourse, async ({ context, country, student, body }) => {
      const { courseId, sale: slug } = parseOrRefuse(requestSchema, body);
      const sale = await catalogueAt(context, slug);
      if (!sale.offers.some((offer) => offer.courseId === courseId))
        throw Refusal.field('courseId', 'invalid');

      if (!isTrusted(context, student)) throw await askForProof(context, services);

      const state = await stateOf(context, student, sale);
      if (!state.requested.includes(courseId)) {
        const { name, email, phone } = student;
        const fields = {
          name,
          email,
          phone,
          form: COURSE_REQUEST_FORM,
          course_id: courseId,
          company: sale.name,
        };
        const lead = {
          country,
          fields: { ...fields, consent: false, source_id: country.sourceIds.sale, comment: '' },
          tracking: trackingOf(context, { sale: slug }),
          idempotencyKey: undefined,
        };
        await saveLead(db, lead, now());
        outbox.wake();
        state.requested.push(courseId);
      }
      return { data: state };
    }),
  ];
}
