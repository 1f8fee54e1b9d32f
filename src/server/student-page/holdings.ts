/** What a proven address has with the school, in every country. */
import type { CourseAbroad, OwnEvent, OwnOrder } from '#src/contracts/student-page.ts';
import { formatDate } from '#src/domain/dates.ts';
import { progressAt } from '#src/domain/event-status.ts';
import { wasReceived } from '#src/domain/payments.ts';
import { eventUrl } from '#src/routing/events.ts';
import { urlBuilder } from '#src/routing/urls.ts';
import { countryOfAccount, countryOfOrder } from '#src/settings/countries.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import { liveContent, studyCourses } from '../accounts/courses.ts';
import { productsOf, productsOwnedBy } from '../accounts/enrolments.ts';
import type { UserRow } from '../accounts/tables.ts';
import { orderUrl } from '../billing/addresses.ts';
import { courseIdsOf, isOffSale, ledgersOf, viewOf, type Ledger } from '../billing/orders/read.ts';
import { refundStandingOf, requestsOf } from '../billing/orders/refund-requests.ts';
import type { RefundRequestRow } from '../billing/tables.ts';
import { knownEventsIn } from '../events/announced.ts';
import type { Services } from '../services.ts';

/** Anyone can place an order in another's address, so those with no money in them are capped. */
const MOST_UNPAID_ORDERS = 20;

async function ownOrder(services: Services, ledger: Ledger, requests: RefundRequestRow[]): Promise<OwnOrder> {
  const row = ledger.order;
  const country = countryOfOrder(services.workspace, row.country);
  const snapshot = await liveContent(services, row.country);
  const school = snapshot?.copy.school;
  const { legalEntity = '', address = '' } = school?.company ?? {};
  const { held, refunded } = ledger.state;
  const received = ledger.payments.filter(
    ({ status, currency }) => wasReceived(status) && currency === row.currency,
  );
  const view = viewOf(country, ledger);
  return {
    ...view,
    hasRemovedCourse: snapshot ? isOffSale(ledger, snapshot) : false,
    country: row.country,
    date: formatDate(row.created_at, country.timeZone),
    url: orderUrl(country, row),
    timeZone: country.timeZone,
    buyer: { name: row.name, email: row.email },
    seller: { name: school?.name ?? '', legalEntity, address },
    payments: received.map(({ id, part, amount, approved_at, created_at }) => ({
      ...{ id, part, amount },
      date: formatDate(approved_at ?? created_at, country.timeZone),
    })),
    chargedBack: received.reduce((sum, { amount }) => sum + amount, 0) - held - refunded,
    held,
    opensWithLastPart: !row.has_access && !row.early_access && view.parts.length > 1,
    refund: refundStandingOf(country, ledger, requests, services.now()),
  };
}

/** The latest first. An order that ended with nothing paid is left out. */
export async function ordersOf(services: Services, { email }: UserRow): Promise<OwnOrder[]> {
  const rows = await services.db
    .selectFrom('orders')
    .selectAll()
    .select((order) =>
      order
        .exists(
          order
            .selectFrom('payments')
            .select('payments.id')
            .whereRef('order_id', '=', 'orders.id')
            .where('approved_at', 'is not', null),
        )
        .as('hasMoney'),
    )
    .where('email', '=', email)
    .orderBy('created_at', 'desc')
    .execute();

  let unpaid = 0;
  const shown = rows.filter(
    ({ hasMoney, has_access, status }) =>
      hasMoney || has_access || (!['expired', 'cancelled'].includes(status) && unpaid++ < MOST_UNPAID_ORDERS),
  );
  if (!shown.length) return [];
  const ledgers = await ledgersOf(services.db, shown);
  const requests = await requestsOf(services.db, ...shown.map(({ id }) => id));
  return Promise.all(ledgers.map((ledger) => ownOrder(services, ledger, requests)));
}

export async function coursesAbroad(
  services: Services,
  here: CountrySettings,
  { email }: UserRow,
): Promise<CourseAbroad[]> {
  const orders = await services.db
    .selectFrom('orders')
    .select(['country', 'course_ids'])
    .where('email', '=', email)
    .where('has_access', '=', 1)
    .execute();
  const listed = new Set(orders.filter(({ country }) => country === here.code).flatMap(courseIdsOf));
  const courses: CourseAbroad[] = [];
  for (const order of orders) {
    const country = countryOfAccount(services.workspace, order.country);
    const ids = courseIdsOf(order).filter((id) => !listed.has(id));
    for (const { pagePath, ...course } of await studyCourses(services, country, ids)) {
      listed.add(course.id);
      courses.push({ ...course, country: country.code, pageUrl: pagePath && country.origin + pagePath });
    }
  }
  return courses;
}

/** Those to come, the nearest first, and then past ones, the latest first. */
export async function eventsOf(
  services: Services,
  here: CountrySettings,
  user: UserRow,
): Promise<OwnEvent[]> {
  const { db, now, workspace } = services;
  const places = await db
    .selectFrom('attendees')
    .select(['country', 'event_id', 'status'])
    .where('email', '=', user.email)
    .where('status', '!=', 'cancelled')
    .execute();
  const granted = await productsOwnedBy(db, user);

  const events: OwnEvent[] = [];
  for (const code of new Set([here.code, ...places.map(({ country }) => country)])) {
    const country = workspace.countries[code];
    if (!country || !(await liveContent(services, code))) continue;
    for (const { event, isRemoved } of await knownEventsIn(country, services)) {
      const place = places.find((each) => each.country === code && each.event_id === event.id);
      const isGranted =
        code === here.code && productsOf({ webinarSlugs: [event.slug] }).some((one) => granted.has(one));
      if (!place && !isGranted) continue;
      const { stage, active } = progressAt(event.topics, now().getTime());
      events.push({
        ...{ id: event.id, name: event.name, country: code, timeZone: country.timeZone, stage },
        start: (event.topics[active] ?? event.topics[0]).start,
        status: place?.status ?? 'registered',
        hasRecording: !isRemoved && event.topics.some(({ recording }) => recording),
        url: isRemoved ? null : country.origin + eventUrl(urlBuilder(country.locale), event),
      });
    }
  }
  events.sort((a, b) => Date.parse(a.start) - Date.parse(b.start));
  const isPast = ({ stage }: OwnEvent): boolean => stage === 'finished';
  return [...events.filter((event) => !isPast(event)), ...events.filter(isPast).reverse()];
}
