import { expect, test } from 'vitest';
import { isShownAt, readTimetable } from '#src/domain/timetable.ts';
import { classDates } from '#src/views/class-dates.ts';
import { newLead, postLead } from '../support/leads.ts';
import { DAY, FREE, LETTERING, openShop, SOLD_OUT, SPEAKING } from '../support/shop.ts';

const shop = await openShop({
  prepare({ set }) {
    for (const key of ['lettering', 'git-basics'])
      set(`content/courses/${key}/course.yaml`, { enrolmentEnds: '+2d' });
    set('content/courses/public-speaking/course.yaml', {
      classes: [
        { startDate: '2090-08-02 19:00' },
        { startDate: '2090-03-15', endDate: '2090-06-30', schedule: 'Às terças' },
        { startDate: '2001-01-10' },
        { startDate: '2090-10-01' },
        { startDate: '2090-09-01' },
      ],
    });
    set('br.yaml', { sourceIds: { course: 1, 'waiting-list': 2 } });
  },
});
const { school, services, clock, cart, order, placed, staff, detail, pay } = shop;
const { courses } = await services.content.of('br');
const closing = Date.parse(courses.find(({ id }) => id === LETTERING).enrolmentEnds);
const moveTo = (moment) => (clock.ahead = moment - Date.now());

async function leadOf(fields, headers) {
  const lead = newLead(fields);
  await postLead(school, lead, { country: 'br', ...headers });
  return (await school.admin('br', `/leads?search=${lead.email}`)).json().data[0];
}

test('a closed course leaves the basket and is refused in an order, each time with the reason', async () => {
  moveTo(closing - 60_000);
  expect((await cart({ items: [LETTERING, SPEAKING] })).unavailable).toEqual([]);
  moveTo(closing + 1);
  expect(await cart({ items: [LETTERING, SPEAKING] })).toMatchObject({
    lines: [{ id: SPEAKING }],
    unavailable: [{ id: LETTERING, isClosed: true }],
  });
  const refused = await order();
  expect(refused.status).toBe(409);
  expect(refused.json().error.message).toMatch(/^As inscrições para .+ foram encerradas/);
});

test('an order from before the close can be paid, and so can an offer from staff after it', async () => {
  moveTo(closing - 60_000);
  const early = await placed();
  moveTo(closing + 60_000);
  await pay(early.payUrl);
  const { name, email } = newLead();
  const offer = await staff('/offers', { name, email, courseIds: [LETTERING] });
  await pay((await detail(offer.id)).parts[0].payUrl);
  expect([(await detail(early.id)).status, (await detail(offer.id)).status]).toEqual(['paid', 'paid']);
});

test('a form that was opened before the close joins the waiting list', async () => {
  const sent = { form: 'course', course_id: LETTERING, source_id: 1 };
  expect(await leadOf(sent)).toMatchObject({ form: 'course', sourceId: 1 });
  clock.ahead = 4 * DAY;
  expect(await leadOf(sent)).toMatchObject({ form: 'waiting-list', sourceId: 2, courseId: LETTERING });
  expect(await leadOf({ form: 'sale', course_id: SOLD_OUT })).toMatchObject({ form: 'waiting-list' });
  expect(await leadOf({ ...sent, form: 'a-program' })).toMatchObject({ form: 'a-program' });
  expect((await school.admin('br', '/leads.csv?language=pt-br')).text).toContain(';Lista de espera;');
});

test('a lead that is sent again across the close is still one lead', async () => {
  const lead = newLead({ form: 'course', course_id: LETTERING });
  const send = async () =>
    (
      await postLead(school, lead, {
        country: 'br',
        Accept: 'application/json',
        'Idempotency-Key': lead.email,
      })
    ).json();
  const first = await send();
  clock.ahead = 4 * DAY;
  expect((await send()).data.id).toBe(first.data.id);
});

test('a free course mails its link until it closes', async () => {
  const mailsAfterLead = async () =>
    (await shop.mailTo((await leadOf({ form: 'course', course_id: FREE })).email)).length;
  expect(await mailsAfterLead()).toBe(1);
  clock.ahead = 4 * DAY;
  expect(await mailsAfterLead()).toBe(0);
});

test('a page that was built once lists the next three classes at any moment, on the country’s clock', () => {
  const settings = school.workspace().countries.br;
  const site = { settings, locale: 'pt-br', now: Date.now() };
  const { list, when } = classDates(
    courses.find(({ id }) => id === SPEAKING),
    site,
  );
  const shows = (part, at) => isShownAt(readTimetable(part['data-when']), Date.parse(at));
  const listedAt = (at) => list.filter(({ whenListed }) => shows(whenListed, at)).map(({ start }) => start);

  expect(list[0].details).toEqual(['Às terças', 'Termina em 30 de junho de 2090']);
  expect(listedAt('2090-03-15T23:59-03:00')).toEqual([
    '15 de março de 2090',
    '2 de agosto de 2090, 19:00',
    '1 de setembro de 2090',
  ]);
  expect(listedAt('2090-03-16T00:00-03:00')).toEqual([
    '2 de agosto de 2090, 19:00',
    '1 de setembro de 2090',
    '1 de outubro de 2090',
  ]);
  expect([shows(when, '2090-10-01T12:00Z'), shows(when, '2090-10-02T12:00Z')]).toEqual([true, false]);
});
