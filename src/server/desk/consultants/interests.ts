/** Why people came: what they last asked about, under any of their addresses. */
import type { Snapshot } from '#src/content/snapshot.ts';
import { campaignOf } from '#src/contracts/complete-tracking.ts';
import type { Card } from '#src/contracts/consultants.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import { formOf } from '#src/routing/block-pages.ts';
import { linesOf } from '../../billing/orders/read.ts';
import type { AddressRow } from '../../people/tables.ts';
import type { Services } from '../../services.ts';

export type Interest = Card['interest'] & { courseId?: number | undefined };

interface Trace {
  email: string;
  country: CountryCode;
  created_at: string;
  /** The site calls things by their names, for as long as it has them. */
  read: (live: Snapshot | undefined) => Interest;
}

function courseIn(live: Snapshot | undefined, id: number | null | undefined): Interest {
  const course = live?.courses.find((each) => each.id === id);
  return { course: course?.name, courseId: course?.id };
}

async function tracesOf({ db }: Services, emails: string[]): Promise<Trace[]> {
  const when = ['email', 'country', 'created_at'] as const;
  const leads = await db
    .selectFrom('leads')
    .select([...when, 'course_id', 'form', 'campaign'])
    .where('email', 'in', emails)
    .execute();
  const registrations = await db
    .selectFrom('attendees')
    .select([...when, 'event_id', 'tracking'])
    .where('email', 'in', emails)
    .execute();
  const unpaid = await db
    .selectFrom('orders')
    .select([...when, 'lines'])
    .where('email', 'in', emails)
    .where('paid_at', 'is', null)
    .execute();

  return [
    ...leads.map((lead): Trace => ({
      ...lead,
      read: (live) => ({
        ...courseIn(live, lead.course_id),
        page: live?.pages.find((page) => formOf(page) === lead.form)?.title,
        campaign: lead.campaign,
      }),
    })),
    ...registrations.map((registration): Trace => ({
      ...registration,
      read(live) {
        const event = live?.events.find(({ id }) => id === registration.event_id);
        const campaign = campaignOf(JSON.parse(registration.tracking) as Record<string, string>);
        return { event: event?.name, courseId: event?.recommended.courseIds[0], campaign };
      },
    })),
    ...unpaid.map((order): Trace => ({ ...order, read: (live) => courseIn(live, linesOf(order)[0]?.id) })),
  ].sort((one, other) => Date.parse(one.created_at) - Date.parse(other.created_at));
}

/** By person. An event suggests the course that it recommends, unless they have named one. */
export async function interestsOf(
  services: Services,
  addresses: AddressRow[],
): Promise<Map<string, Interest>> {
  const owners = new Map(addresses.map(({ email, person_id }) => [email, person_id]));
  const interests = new Map<string, Interest>();
  for (const { email, country, read } of await tracesOf(services, [...owners.keys()])) {
    const owner = owners.get(email) ?? '';
    const known = interests.get(owner) ?? {};
    // A country may have leads and no published content.
    const news = read(await services.content.of(country).catch(() => undefined));
    if (known.course && !news.course) delete news.courseId;
    interests.set(owner, {
      ...known,
      ...Object.fromEntries(Object.entries(news).filter(([, value]) => value)),
    });
  }
  return interests;
}
