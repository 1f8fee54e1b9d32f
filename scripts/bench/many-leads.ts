import { randomUUID } from 'node:crypto';
import { completeTracking } from '#src/contracts/complete-tracking.ts';
import { COUNTRY_CODES } from '#src/domain/countries.ts';
import type { Database } from '#src/server/db/tables.ts';
import { lookupColumns } from '#src/server/leads/store.ts';
import type { LeadRow } from '#src/server/leads/tables.ts';
import type { NewOutboxRow } from '#src/server/outbox/tables.ts';

const GIVEN_NAMES = ['Ana', 'João', 'María José', 'Luis', 'Camila', 'Andrés', 'Beatriz'];
const SURNAMES = [
  'Souza',
  'Núñez',
  'Lima',
  'García',
  'Quispe',
  'Araújo',
  'Rojas',
  'Prado',
  'Vega',
  'Díaz',
  'Melo',
];
const CAMPAIGNS = ['', 'black-friday', 'data-week', 'new-career', 'remarketing'];
const FORMS = ['home', 'course', 'sale', 'webinar'];
const BATCH_SIZE = 1000;

function leadAt(index: number, createdAt: string): LeadRow {
  const pick = (choices: readonly string[]): string =>
    choices[Math.floor(Math.random() * choices.length)] ?? '';
  const person = {
    name: `${pick(GIVEN_NAMES)} ${pick(SURNAMES)}`,
    email: `person${index}@example.com`,
    phone: `+55219${String(index).padStart(8, '0')}`,
    company: '',
  };
  const tracking = completeTracking({
    utm_campaign: pick(CAMPAIGNS),
    utm_content: `ad-${index % 20}`,
    PageUrl: 'https://www.school.example/pt-br/course-page/analista-de-dados?utm_source=search',
    UserAgent:
      'Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Mobile',
  });
  return {
    ...person,
    ...lookupColumns(person, tracking),
    ...{ id: randomUUID(), idempotency_key: String(index), fingerprint: '', created_at: createdAt },
    ...{ form: pick(FORMS), consent: 1, source_id: null, course_id: null, comment: '' },
    consent_record: null,
    revision: null,
    replaces: null,
    to_gather: 'earlier',
    corrects: null,
    answers: null,
    country: pick(COUNTRY_CODES) as LeadRow['country'],
    tracking: JSON.stringify(tracking),
  };
}

function messageOf({ id, country, created_at }: LeadRow, index: number): NewOutboxRow {
  const outcome = index
    ? ({ state: 'sent', last_error: null } as const)
    : ({ state: 'dead', last_error: 'answered 422' } as const);
  return {
    id,
    channel: `${country}/lead`,
    mail_kind: null,
    payload: '{}',
    attempts: 1,
    due_at: created_at,
    created_at,
    ...outcome,
  };
}

/** Leads spread over the last year, each with its message to the CRM. One in a thousand has failed. */
export async function storeManyLeads(db: Database, count: number): Promise<void> {
  const [now, stepMs] = [Date.now(), (365 * 86_400_000) / count];
  await db.transaction().execute(async (transaction) => {
    for (let first = 0; first < count; first += BATCH_SIZE) {
      const leads = Array.from({ length: BATCH_SIZE }, (_, place) =>
        leadAt(first + place, new Date(now - (count - first - place) * stepMs).toISOString()),
      );
      await transaction.insertInto('leads').values(leads).execute();
      await transaction.insertInto('outbox').values(leads.map(messageOf)).execute();
    }
  });
}
