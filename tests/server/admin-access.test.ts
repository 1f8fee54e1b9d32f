import { expect, test } from 'vitest';
import { leadCalls, metricsCall, reportCalls } from '#src/contracts/back-office.ts';
import { batchCalls } from '#src/contracts/batches.ts';
import { orderCalls, refundRequestCalls } from '#src/contracts/billing-admin.ts';
import { nameOf } from '#src/contracts/call.ts';
import { consultantCalls, sellingCalls } from '#src/contracts/consultants.ts';
import { campaignCalls } from '#src/contracts/campaigns.ts';
import { contentCalls } from '#src/contracts/content.ts';
import { deskCalls } from '#src/contracts/desk.ts';
import { draftCalls } from '#src/contracts/drafts.ts';
import { mailingCalls } from '#src/contracts/event-mailings.ts';
import { eventCalls, liveOfferCalls, moderationCalls } from '#src/contracts/events-admin.ts';
import { followUpCalls } from '#src/contracts/follow-ups.ts';
import { guideCalls } from '#src/contracts/guide.ts';
import { experimentCalls } from '#src/contracts/experiments.ts';
import { libraryCalls, uploadCalls } from '#src/contracts/library.ts';
import { mailCalls, outboxCalls } from '#src/contracts/outbox.ts';
import { peopleCalls } from '#src/contracts/people.ts';
import { previewCalls } from '#src/contracts/preview.ts';
import { promoCalls } from '#src/contracts/promo.ts';
import { publishingCalls } from '#src/contracts/publishing.ts';
import { sheetCalls } from '#src/contracts/sheets.ts';
import { staffCalls } from '#src/contracts/staff.ts';
import { studentCalls } from '#src/contracts/students.ts';
import { actionNames } from '#src/i18n/messages/office-audit.ts';
import { createApp } from '#src/server/app.ts';
import { createSchool } from '../support/school.ts';
import { newMember } from '../support/staff.ts';

/** Said apart from the declarations, by a route's first word, so that a slip in either shows. */
const AREAS = {
  editor: /^(content|experiments|outlines|library|publishing|sheets)$/,
  consultant: /^desk$/,
  manager:
    /^(desk|report|leads|outbox|enrolments|students|courses|promo-codes|follow-ups|offers|payment-links|loan-requests|orders|payments|refund-requests|events|consultants)$/,
  administrator: /./,
};

const CLOSED_TO_CONSULTANTS = /^\/desk\/people(\.csv|\/:id\/(merge|separate))$/;

function adminRoutes(services) {
  const handlers = createApp(services).routes.filter(
    ({ method, path }) => path.startsWith('/api/admin/') && method !== 'ALL' && !path.endsWith('*'),
  );
  return [...new Set(handlers.map(({ method, path }) => `${method} ${path.replace('/api/admin', '')}`))];
}

test('every admin route refuses visitors and students, and admits exactly the roles that it is for', async () => {
  await using school = await createSchool();
  await school.snapshot('br');
  // From here on a publish stops at its first step, so none is built.
  school.write('content/directions.yaml', 'broken: [');
  const { services } = await school.start();
  const routes = adminRoutes(services);
  const declared = [
    leadCalls,
    deskCalls,
    reportCalls,
    campaignCalls,
    orderCalls,
    refundRequestCalls,
    previewCalls,
    experimentCalls,
    promoCalls,
    eventCalls,
    liveOfferCalls,
    mailingCalls,
    moderationCalls,
    outboxCalls,
    mailCalls,
    libraryCalls,
    uploadCalls,
    peopleCalls,
    publishingCalls,
    batchCalls,
    sheetCalls,
    contentCalls,
    draftCalls,
    followUpCalls,
    guideCalls,
    staffCalls,
    sellingCalls,
    consultantCalls,
    studentCalls,
    { metricsCall },
  ];
  expect(routes.toSorted()).toEqual(declared.flatMap(Object.values).map(nameOf).sort());

  const json = { email: 'student@example.com', password: 'a long pass phrase' };
  const registered = await school.send('br', '/api/lms/auth/register', { json });
  const student = {
    authorization: `Bearer ${registered.json().access_token}`,
    cookie: registered.headers['set-cookie'][0].split(';')[0],
  };
  const sendWith = (headers) => (country, path, options) =>
    school.send(country, `/api/admin${path}`, { ...options, headers });
  const callers = { visitor: sendWith({}), student: sendWith(student), token: school.admin };
  for (const role of Object.keys(AREAS)) callers[role] = (await newMember(school, role)).call;

  for (const route of routes) {
    const [method, pattern] = route.split(' ');
    const outcomes = {};
    const attempt = async ([who, call]) => {
      // An id that names nothing and an empty body: past the gate, little is left to happen.
      const options = { method, json: /^(GET|DELETE)$/.test(method) ? undefined : {} };
      const { status } = await call('br', pattern.replace(/:[^/]+/g, '404'), options);
      outcomes[who] = [401, 403, 500].includes(status) ? status : 'admitted';
    };
    await Promise.all(Object.entries(callers).map(attempt));

    const area = CLOSED_TO_CONSULTANTS.test(pattern) ? 'leads' : pattern.split(/[/.]/)[1];
    const roles = Object.entries(AREAS).map(([role, own]) => [role, own.test(area) ? 'admitted' : 403]);
    expect
      .soft(outcomes, route)
      .toEqual({ visitor: 401, student: 401, token: 'admitted', ...Object.fromEntries(roles) });
  }

  const { data } = (await school.admin('br', '/audit?search=ADMIN_TOKEN&limit=500')).json();
  const automatic = declared
    .flatMap(Object.values)
    .filter(({ isAutomatic }) => isAutomatic)
    .map(nameOf);
  const writesAndExports = routes
    .filter((route) => !route.startsWith('GET') || route.endsWith('.csv'))
    .filter((route) => !automatic.includes(route));
  expect(data.map(({ route }) => route)).toEqual(expect.arrayContaining(writesAndExports));
  expect(writesAndExports.filter((route) => !(route in actionNames('pt-br')))).toEqual([]);
});
