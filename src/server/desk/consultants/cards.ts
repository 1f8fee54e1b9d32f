/** A person as a consultant needs them: why they came, their open offers, and the messages to send. */
import type { Card, OpenOffer } from '#src/contracts/consultants.ts';
import { formatDate } from '#src/domain/dates.ts';
import { formatMoney } from '#src/domain/money.ts';
import { fillIn, firstName } from '#src/domain/placeholders.ts';
import { whatsAppLink, type WhatsAppMessage, type WhatsAppValues } from '#src/domain/whatsapp.ts';
import { whatsAppMessages } from '#src/i18n/messages/whatsapp.ts';
import { countryOfOrder } from '#src/settings/countries.ts';
import { orderUrl } from '../../billing/addresses.ts';
import { linesOf } from '../../billing/orders/read.ts';
import type { OrderRow } from '../../billing/tables.ts';
import type { Actor } from '../../http/env.ts';
import type { PersonRow } from '../../people/tables.ts';
import type { Services } from '../../services.ts';
import { presentPerson, type FoundPerson } from '../records.ts';
import { interestsOf } from './interests.ts';

type Writer = (
  person: PersonRow,
  message: WhatsAppMessage,
  values: Partial<WhatsAppValues>,
) => Promise<string | null>;

/** Makes links that open WhatsApp with the school's message, in the person's language and the actor's name. */
export async function writerFor({ db, workspace, content }: Services, actor: Actor): Promise<Writer> {
  const member = await db.selectFrom('staff').select('name').where('id', '=', actor.id).executeTakeFirst();
  return async (person, message, values) => {
    if (!person.phone) return null;
    const { code, locale, whatsApp } = countryOfOrder(workspace, person.country);
    const t = whatsAppMessages(locale);
    const school = (await content.of(code).catch(() => undefined))?.copy.school.name ?? '';
    const all = {
      name: firstName(person.name),
      consultant: firstName(member?.name ?? ''),
      school,
      ...values,
    };
    return whatsAppLink(
      person.phone,
      fillIn(whatsApp[message] ?? t[message], { ...all, course: values.course ?? t.anyCourse }),
    );
  };
}

export async function presentOffer(
  { db, workspace }: Services,
  write: Writer,
  person: PersonRow,
  order: OrderRow,
): Promise<OpenOffer> {
  const { id, total, currency } = order;
  const country = countryOfOrder(workspace, order.country);
  const [courses, url, expiresAt] = [
    linesOf(order).map(({ name }) => name),
    orderUrl(country, order),
    order.expires_at ?? order.created_at,
  ];
  const parts = await db.selectFrom('order_parts').select('number').where('order_id', '=', id).execute();
  const whatsAppUrl = await write(person, 'offer', {
    course: new Intl.ListFormat(country.locale).format(courses),
    price: formatMoney(total, currency),
    date: formatDate(expiresAt, country.timeZone),
    link: url,
  });
  return { id, courses, total, currency, parts: parts.length, expiresAt, url, whatsAppUrl };
}

/** An offer is open until it ends or its first money comes, which gives it a `credit`. */
export async function cardsOf(services: Services, actor: Actor, people: FoundPerson[]): Promise<Card[]> {
  if (!people.length) return [];
  const { db, now } = services;
  const ids = people.map(({ id }) => id);
  const addresses = await db
    .selectFrom('person_addresses')
    .selectAll()
    .where('person_id', 'in', ids)
    .execute();
  const interests = await interestsOf(services, addresses);
  const owners = new Map(addresses.map(({ email, person_id }) => [email, person_id]));
  const orders = await db
    .selectFrom('orders')
    .selectAll()
    .where('email', 'in', [...owners.keys()])
    .where('consultant_id', 'is not', null)
    .orderBy('expires_at')
    .execute();
  // Not in the query, where the status would draw SQLite to the index of all open orders.
  const offers = orders.filter(
    ({ status, credit, expires_at }) =>
      status === 'open' && !credit && Date.parse(expires_at ?? '') > now().getTime(),
  );
  const write = await writerFor(services, actor);

  async function cardOf(person: FoundPerson): Promise<Card> {
    const { course, event, page, campaign = person.campaign } = interests.get(person.id) ?? {};
    const own = offers.filter(({ email }) => owners.get(email) === person.id);
    return {
      ...presentPerson(person),
      interest: { course, event, page, campaign },
      whatsAppUrl: await write(person, person.stage === 'new' ? 'greeting' : 'followUp', {
        course: course ?? event,
      }),
      offers: await Promise.all(own.map((order) => presentOffer(services, write, person, order))),
    };
  }
  return Promise.all(people.map(cardOf));
}
