import { describe, expect, test } from 'vitest';
import { returnTo } from '#src/server/site/switch-release.ts';
import {
  attendance,
  clock,
  enrol,
  sendNotices,
  inbox,
  inviteIn,
  listed,
  school,
  server,
  subjects,
  useEventSchool,
} from '../support/event-school.ts';
import { HOUR, MINUTE, schedule, START, twoDays, VENUE } from '../support/events.ts';
import { publishFiles } from '../support/hand-made-site.ts';
import { on, outsideCms } from '../support/outside-cms.ts';
import { editForTest } from '../support/small-school.ts';

useEventSchool({
  curto: { schedule: [{ ...schedule[0], recording: 'https://youtu.be/dQw4w9WgXcQ' }] },
  maratona: { schedule: twoDays },
  retirado: { schedule, venue: VENUE, places: 1 },
  piscou: { schedule },
  encurtado: { schedule: twoDays },
  antigo: { schedule },
  externo: { schedule },
  novo: { schedule },
});

const summary = async (slug) => (await listed(`/${slug}`)).data;
const latest = async (who) => (await inbox(who)).at(-1);

async function change(slug, facts) {
  school.set(`content/events/${slug}/event.yaml`, facts);
  await school.snapshot('br');
  await sendNotices();
}

async function wait(minutes) {
  clock.time += minutes * MINUTE;
  await sendNotices();
}

describe('past a topic’s own end', () => {
  test('mail and staff say that it is over, though its status is still live', async () => {
    clock.time = START + 89 * MINUTE;
    expect(await summary('curto')).toMatchObject({ phase: 'live', stage: 'live' });
    clock.time += MINUTE;
    expect(await summary('curto')).toMatchObject({ phase: 'live', stage: 'finished' });
    const { subject, text, attachments } = await latest(await enrol('curto'));
    expect([subject, attachments]).toEqual(['Este evento já terminou: Evento curto', []]);
    expect(text).toContain('A gravação está na página');
  });

  test('an invite has only the topics to come', async () => {
    clock.time = START + 2 * HOUR;
    const mail = await latest(await enrol('maratona'));
    expect(inviteIn(mail).match(/DTSTART:\w+/g)).toEqual(['DTSTART:20400326T220000Z']);
    expect(mail.text).not.toContain('Primeira noite');
    expect((await summary('maratona')).stage).toBe('underWay');
  });
});

test('a reminder is dropped once its topic has started', async () => {
  await enrol('maratona');
  await wait(71.5 * 60);
  const reminders = server.services.db.selectFrom('outbox').where('mail_kind', '=', 'event.reminder');
  expect(await reminders.select('expires_at').distinct().execute()).toEqual([
    { expires_at: new Date(START).toISOString() },
  ]);
});

describe('a removal', () => {
  test('of an event is mailed once, with a calendar cancellation, and staff keep the list', async () => {
    const [ana, bia] = [await enrol('retirado'), await enrol('retirado')];
    const [uid] = /UID:.+/.exec(inviteIn(await latest(ana)));
    await change('retirado', { published: false });
    await wait(29);
    expect(await inbox(ana)).toHaveLength(1);
    expect((await listed('?urgentFirst=true')).data[0]).toMatchObject({
      slug: 'retirado',
      stage: 'removed',
      notice: { change: 'removed' },
    });

    await wait(1);
    await wait(1);
    expect(await subjects(ana)).toEqual(['Evento cancelado', 'Inscrição confirmada']);
    for (const line of ['METHOD:CANCEL', 'STATUS:CANCELLED', 'SEQUENCE:1', uid])
      expect(inviteIn(await latest(ana))).toContain(line);
    expect(await latest(bia)).toMatchObject({
      subject: 'Evento cancelado: Evento retirado',
      attachments: [],
    });
    expect((await listed('/retirado/attendees')).data).toMatchObject([
      { email: ana.email },
      { email: bia.email },
    ]);
    expect((await listed('/retirado/chat/messages')).data).toEqual([]);

    await change('retirado', { published: true });
    expect((await latest(bia)).subject).toBe('O evento vai acontecer: Evento retirado');
    expect(inviteIn(await latest(ana))).toMatch(/METHOD:PUBLISH[^]*SEQUENCE:2/);
    expect((await attendance('retirado', ana)).attendee.status).toBe('registered');
  });

  test('of a topic cancels its entry alone, also for an invite whose entries were not kept', async () => {
    const ana = await enrol('encurtado');
    const { db } = server.services;
    await db.updateTable('attendees').set({ calendar: null }).where('email', '=', ana.email).execute();
    await db.deleteFrom('announced_events').execute();
    await server.services.jobs.run('events-br-record');
    await change('encurtado', { schedule: [twoDays[0]] });
    expect(await inbox(ana)).toHaveLength(1);
    await wait(30);
    const { text, attachments } = await latest(ana);
    expect(text).toContain('Cancelado: Segunda noite');
    expect(attachments.map(({ content }) => String(content).match(/METHOD:\w+|DTSTART:\w+/g))).toEqual([
      ['METHOD:PUBLISH', 'DTSTART:20400325T220000Z'],
      ['METHOD:CANCEL', 'DTSTART:20400326T220000Z'],
    ]);
  });

  test('that is undone in time tells nobody, and the next one waits afresh', async () => {
    const ana = await enrol('piscou');
    for (const published of [false, true, false, true]) {
      await change('piscou', { published });
      await wait(20);
    }
    expect(await inbox(ana)).toHaveLength(1);
  });

  test('of an event that is over tells nobody, and keeps the list', async () => {
    const ana = await enrol('antigo');
    await inbox(ana);
    clock.time = START + 48 * HOUR;
    await change('antigo', { published: false });
    await wait(60);
    expect(await inbox(ana)).toHaveLength(1);
    expect(await summary('antigo')).toMatchObject({ stage: 'removed', registered: 1 });
  });

  test('of every event by an outside CMS is not mailed by itself', async () => {
    const ana = await enrol('externo');
    await using cms = await outsideCms(school);
    const { countries } = server.services.workspace;
    countries.br.api.cms = `${cms.origin}/api/cms`;
    editForTest(school, 'br.yaml', (yaml) => `${yaml}api: { cms: "${countries.br.api.cms}" }\n`);
    cms.behave = on('/events/', ({ response }) => void response.writeHead(404).end());
    await school.snapshot('br');
    for (const minutes of [0, 600]) await wait(minutes);
    delete countries.br.api.cms;
    expect(await inbox(ana)).toHaveLength(1);
  });

  test('by a rollback is mailed only if staff say so', async () => {
    await school.snapshot('br');
    const ana = await enrol('novo');
    const notify = () => school.admin('br', '/events/novo/notice', { method: 'POST' });
    expect((await notify()).status).toBe(409);

    school.set('content/events/novo/event.yaml', { published: false });
    await school.snapshot('br');
    for (const version of ['before', 'after']) await publishFiles(school, 'br', { 'index.html': version });
    await returnTo(school.workspace().paths.releases('br'));
    for (const minutes of [0, 600]) await wait(minutes);
    expect((await summary('novo')).notice).toEqual({ change: 'removed', dueAt: null });
    expect(await inbox(ana)).toHaveLength(1);

    expect([(await notify()).status, (await notify()).status]).toEqual([200, 409]);
    expect(await subjects(ana)).toEqual(['Evento cancelado', 'Inscrição confirmada']);
  });
});
