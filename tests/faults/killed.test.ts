import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { createBusySchool, visitorsOf } from '../support/busy-school.ts';
import { messageIn } from '#src/server/chat/journal.ts';
import { ALL_FAULTS, eventually } from '../support/faults.ts';
import { uniqueEmail } from '../support/leads.ts';
import { IS_POSTGRES } from '../support/postgres.ts';
import { startProcess } from '../support/server-process.ts';

const KILLS = ALL_FAULTS ? 20 : 2;
const VISITORS = 12;

/** One visitor after another does everything, and notes each thing that the server acknowledges. */
async function visitUntilDeath(visitors, note) {
  for (;;) {
    // No digits, which the chat could take for a phone and hide.
    const [email, text] = [
      uniqueEmail(),
      `Oi ${randomUUID().replace(/\d/g, (digit) => 'ghijklmnop'[digit])}`,
    ];
    note('leads', email, await visitors.lead({ email, form: 'killed' }));
    const registration = await visitors.register('aberto', { email });
    note('registrations', email, registration);
    note('messages', text, await visitors.chat(registration.json().data.secret, text));
    const { id, payment } = await visitors.pay();
    note('payments', id, await visitors.notify(payment));
  }
}

async function storedIn(db) {
  const all = (table) => db.selectFrom(table).selectAll().execute();
  const paid = (await all('orders')).filter(({ status, has_access }) => status === 'paid' && has_access);
  return {
    leads: (await all('leads')).map(({ email }) => email),
    registrations: (await all('attendees')).map(({ email }) => email),
    messages: (await all('chat_entries')).map((entry) => messageIn(entry).text),
    payments: paid.map(({ id }) => id),
  };
}

test.runIf(ALL_FAULTS || !IS_POSTGRES)(
  `kill -9 under load, ${KILLS} times, loses nothing that was acknowledged`,
  { timeout: 900_000 },
  async () => {
    await using school = await createBusySchool();
    const acknowledged = { leads: [], registrations: [], messages: [], payments: [] };

    for (let round = 0; round < KILLS; round++) {
      await using server = await startProcess(school);
      // The kill follows an answer at once, of another kind each time, while the others are in mid-request.
      const last = Object.keys(acknowledged)[(round + 3) % 4];
      const enough = acknowledged[last].length + VISITORS + round;
      const note = (kind, key, { status }) => {
        // A room takes 50 messages a second.
        if (kind === 'messages' && status === 429) return;
        expect(status).toBeLessThan(300);
        if (acknowledged[kind].push(key) === enough && kind === last) void server.kill();
      };
      const visitors = visitorsOf(server, school);
      const ends = await Promise.allSettled(
        Array.from({ length: VISITORS }, () => visitUntilDeath(visitors, note)),
      );
      expect(ends.filter(({ reason }) => !/^E(CONNRESET|CONNREFUSED|PIPE)$/.test(reason.code))).toEqual([]);
      expect(acknowledged[last].length).toBeGreaterThanOrEqual(enough);
    }

    // Past the leases of the messages that the dead servers were sending.
    const { services } = await school.start({ now: () => new Date(Date.now() + 100_000) });
    const stored = await storedIn(services.db);
    const missing = (wanted, found) => [...new Set(wanted).difference(new Set(found))];
    for (const [kind, keys] of Object.entries(acknowledged)) {
      expect(missing(keys, stored[kind]), kind).toEqual([]);
      if (ALL_FAULTS) console.log(`${kind}: ${keys.length} acknowledged, none lost`);
    }
    const atCrm = () => school.delivered.filter(({ form }) => form === 'killed').map(({ email }) => email);
    await eventually(() => missing(acknowledged.leads, atCrm())).toEqual([]);
  },
);
