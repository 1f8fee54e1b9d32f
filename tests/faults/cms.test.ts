import { expect, test } from 'vitest';
import { ALL_FAULTS } from '../support/faults.ts';
import { publishFiles } from '../support/hand-made-site.ts';
import { newLead, postLead } from '../support/leads.ts';
import { on, outsideCms } from '../support/outside-cms.ts';
import { IS_POSTGRES } from '../support/postgres.ts';
import { publishingOf } from '../support/publishing.ts';
import { createSmallSchool } from '../support/small-school.ts';

function nextPage({ url }) {
  const id = Number(url.searchParams.get('offset')) + 1;
  return { data: [{ id, name: `Tema ${id}`, slug: `tema-${id}` }], meta: { more: true } };
}

function endlessAnswer({ response }) {
  const pour = () => response.write(Buffer.alloc(1 << 20, '['), (error) => error || pour());
  pour();
}

const FAULTS = [
  ['did not answer in time', () => undefined],
  ['did not answer with JSON', () => Buffer.from('\0<html>Maintenance')],
  ['has more than 200 pages', nextPage],
  ['answered with more than', endlessAnswer],
];

test.runIf(ALL_FAULTS && !IS_POSTGRES)(
  'a CMS that hangs, answers garbage or never ends costs one failed publish each time',
  { timeout: 600_000 },
  async () => {
    await using school = await createSmallSchool();
    await using cms = await outsideCms(school);
    school.set('br.yaml', { api: { cms: `${cms.origin}/api/cms/` } });
    await publishFiles(school, 'br', { 'pt-br.html': 'Before' });
    await school.start();
    const brazil = publishingOf(school, 'br');
    const home = async () => (await school.send('br', '/pt-br')).text;

    for (const [reason, behave] of FAULTS) {
      cms.behave = on('topics', behave);
      const { id } = await brazil.request();
      await brazil.reaches(id, ({ startedAt }) => startedAt);
      expect((await postLead(school, newLead())).status).toBe(201);

      const { status, problems } = await brazil.ended(id);
      expect([status, await home()]).toEqual(['failed', 'Before']);
      expect(JSON.stringify(problems)).toContain(`topics: ${reason}`);
    }
    expect(await brazil.call('/publishes')).toHaveLength(FAULTS.length);

    cms.behave = ({ usual }) => usual();
    expect(await brazil.publish()).toMatchObject({ status: 'published' });
    expect(await home()).toContain('<h1');
  },
);
