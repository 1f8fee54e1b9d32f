/** What a waiting message stands for now, in terms that both platforms share. */
import { decimalAmount, type Currency } from '#src/domain/money.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import { mercadoPagoKeys } from '#src/settings/environment.ts';
import { ledgerOf, linesOf } from '../billing/orders/read.ts';
import type { WaitingConversion } from '../outbox/conversion-messages.ts';
import type { PersonsForm } from '../people/tracked-forms.ts';
import type { Services } from '../services.ts';
import { consentedForms } from './consent.ts';

/** In whole units, as both platforms count. */
export interface Purchase {
  currency: Currency;
  value: number;
  items: { slug: string; name: string; price: number }[];
  /** No real money was paid. */
  isTest: boolean;
}

export interface Conversion {
  /** The browser's own event has it too. */
  eventId: string;
  at: Date;
  person: { email: string; name: string; phone: string | null };
  /** The forms whose ids may be sent. The first tells the browser; the others fill in what it lacks. */
  forms: [PersonsForm, ...PersonsForm[]];
  purchase?: Purchase;
}

function startingWith(id: string | undefined, forms: PersonsForm[]): Conversion['forms'] | undefined {
  const own = forms.find((form) => form.id === id);
  return own && [own, ...forms.filter((form) => form !== own)];
}

async function leadOf(
  { db, now }: Services,
  { id, email }: WaitingConversion,
): Promise<Conversion | undefined> {
  const forms = startingWith(id, await consentedForms(db, email, now()));
  if (!forms) return undefined;
  const [{ name, phone, tracking, createdAt }] = forms;
  return {
    eventId: tracking.conversion_id ?? id,
    at: new Date(createdAt),
    person: { email, name, phone },
    forms,
  };
}

async function purchaseOf(
  { db, now, workspace }: Services,
  { code }: CountrySettings,
  id: string,
): Promise<Conversion | undefined> {
  const order = await db.selectFrom('orders').selectAll().where('id', '=', id).executeTakeFirst();
  if (!order?.paid_at) return undefined;
  const { email, name, phone, currency } = order;
  const consented = await consentedForms(db, email, now());
  // An offer is made by staff, so it has no browser of its own.
  const forms = startingWith(order.kind === 'basket' ? id : consented[0]?.id, consented);
  const { state, payments } = await ledgerOf(db, order);
  if (!forms || !state.held) return undefined;

  const whole = (amount: number): number => Number(decimalAmount(amount, currency));
  const hasTestKeys = mercadoPagoKeys(workspace.environment, code).token?.startsWith('TEST-') ?? false;
  return {
    eventId: order.number,
    at: new Date(order.paid_at),
    person: { email, name, phone: phone ?? forms.find((form) => form.phone)?.phone ?? null },
    forms,
    purchase: {
      currency,
      value: whole(Math.min(state.held, order.total)),
      items: linesOf(order).map((line) => ({ slug: line.slug, name: line.name, price: whole(line.total) })),
      isTest: payments.some(
        ({ provider, approved_at }) =>
          approved_at && (provider === 'sandbox' || (provider === 'mercadoPago' && hasTestKeys)),
      ),
    },
  };
}

/** Undefined when it must not go: the person has refused or been erased, or the school has none of the money. */
export function conversionOf(
  services: Services,
  country: CountrySettings,
  waiting: WaitingConversion,
): Promise<Conversion | undefined> {
  return waiting.kind === 'lead' ? leadOf(services, waiting) : purchaseOf(services, country, waiting.id);
}

/** One platform, as a country has set it up. */
export interface Destination {
  /** The platform is told that what it gets is a trial. */
  isTrial: boolean;
  request: (conversion: Conversion, secret: string) => { url: string; json: object };
}
