/** A form block's own questions and its file, from the live content to staff, the CRM and the mail. */
import { readFileSync, rmSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import Papa from 'papaparse';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { planPages } from '#src/routing/plan.ts';
import { pageData } from '#src/views/pages.ts';
import { wholeSite } from '#src/views/site.ts';
import { GUIDE_PAGE } from '../support/form-page.ts';
import { mockService } from '../support/http.ts';
import { newLead, postLead } from '../support/leads.ts';
import { LETTERING, openShop, SOLD_OUT } from '../support/shop.ts';

const PAGE = 'content/pages/guide.yaml';
const received = [];
const crm = await mockService(async (request, response) => {
  received.push(Object.fromEntries(new URLSearchParams(await text(request))));
  response.end();
});
afterAll(() => crm[Symbol.asyncDispose]());

const { school, services, mailTo, follow } = await openShop({
  prepare({ set }) {
    set('br.yaml', { endpoints: { lead: `${crm.origin}/lead` } });
    const blocks = [{ type: 'offer' }, { type: 'form', questions: [{ label: 'Seu nível', required: true }] }];
    for (const key of ['lettering', 'childrens-books']) set(`content/courses/${key}/course.yaml`, { blocks });
  },
});

let written;
async function publish(yaml) {
  if (yaml === written) return;
  if (yaml) school.write(PAGE, yaml);
  else rmSync(school.file(PAGE));
  await school.snapshot('br');
  written = yaml;
}
beforeEach(() => publish(GUIDE_PAGE));

/** The page's data, and the hidden fields of its form. */
async function open(isWanted = ({ path }) => path === '/pt-br/guia') {
  const content = { settings: school.workspace().countries.br, snapshot: await services.content.of('br') };
  const site = wholeSite(content, planPages(content, [content]), Date.now());
  const { view } = pageData(
    site,
    site.pages.find((page) => isWanted(page, site)),
  );
  const { form, version, courseId = '' } = view.blocks.at(-1).block;
  return { view, hidden: { form, form_version: version, course_id: courseId } };
}

const ANSWERS = { answer_city: 'Recife', answer_qual_e_o_seu_momento: 'Estudo' };
const filledIn = async (fields) => newLead({ ...(await open()).hidden, ...ANSWERS, ...fields });
const send = (form, headers) =>
  postLead(school, form, { country: 'br', Accept: 'application/json', ...headers });
const stored = async ({ email }) => (await school.admin('br', `/leads?email=${email}`)).json().data;
const linkIn = (mail) => /http\S+/.exec(mail.text)[0];

test('answers reach the lead, both exports and the CRM as text, and go with their person', async () => {
  const lead = await filledIn({
    answer_conte_mais: '=1+1\r\n<i>sim</i>',
    page_query: 'answer_ja_trabalha_com_dados=Sim',
  });
  const boxes = ['Planilhas', 'Python'].map((option) => ['answer_o_que_voce_quer_aprender', option]);
  expect((await send([...Object.entries(lead), ...boxes])).status).toBe(201);

  const [{ answers, comment }] = await stored(lead);
  expect([comment, answers.map(({ label, value }) => [label, value])]).toEqual([
    '',
    [
      ['Sua cidade', 'Recife'],
      ['Qual é o seu momento?', 'Estudo'],
      ['O que você quer aprender?', 'Planilhas\nPython'],
      ['Conte mais', '=1+1\n<i>sim</i>'],
    ],
  ]);

  const exported = async (query, delimiter) =>
    Papa.parse((await school.admin('br', `/leads.csv?email=${lead.email}${query}`)).text, {
      header: true,
      delimiter,
    }).data[0];
  expect(await exported('&language=pt-br', ';')).toMatchObject({
    Formulário: 'Guia de carreira',
    'Sua cidade': 'Recife',
    'Conte mais': "'=1+1\n<i>sim</i>",
  });
  expect(Object.entries(await exported('', ',')).at(-1)).toEqual([
    'answers',
    expect.stringContaining('Sua cidade: Recife\n'),
  ]);

  const delivered = () => received.find(({ email }) => email === lead.email);
  await expect
    .poll(delivered)
    .toMatchObject({ ...ANSWERS, answers: expect.stringContaining('Planilhas; Python') });
  expect(delivered()).not.toHaveProperty('answer_ja_trabalha_com_dados');

  const about = (step) => school.admin('br', `/people/${step}`, { json: { email: lead.email } });
  expect((await about('export')).json().data.leads).toMatchObject([{ answers }]);
  await about('erase');
  expect((await about('export')).text).not.toContain('Recife');
});

test.each([
  ['answer_city', ' \u200b', 'Preenchimento obrigatório'],
  ['answer_city', 'x'.repeat(201), 'Comprimento de campo incorreto'],
  ['answer_conte_mais', 'x'.repeat(2001), 'Comprimento de campo incorreto'],
  ['answer_qual_e_o_seu_momento', 'Estudo\nQuero mudar de área', 'Valor inválido'],
  ['answer_o_que_voce_quer_aprender', 'Python\nCobol', 'Valor inválido'],
  ['answer_ja_trabalha_com_dados', 'Talvez', 'Valor inválido'],
])('a wrong %s is refused beside any other mistake (%#)', async (name, value, message) => {
  const reply = await send(await filledIn({ [name]: value, name: '' }));
  expect([reply.status, reply.json().error.fields]).toEqual([
    422,
    { [name]: message, name: 'Digite seu nome' },
  ]);
});

test('a page that changed or went while it was open loses no lead and no answer', async () => {
  const [changed, deleted, repeated] = [await filledIn(), await filledIn(), await filledIn()];
  const key = { 'Idempotency-Key': repeated.email };
  const first = await send(repeated, key);
  await publish(
    GUIDE_PAGE.replace('Sua cidade', 'Onde você mora?').replace('Qual é o seu momento?', 'Sua idade'),
  );
  await send(changed);
  expect(await stored(changed)).toMatchObject([
    { answers: [{ label: 'Onde você mora?', value: 'Recife' }], comment: 'qual e o seu momento: Estudo' },
  ]);
  expect(await mailTo(changed.email)).toHaveLength(1);
  expect((await send(repeated, key)).json()).toEqual(first.json());

  await publish('');
  await send(deleted);
  expect(await stored(deleted)).toMatchObject([
    { answers: [], comment: 'city: Recife\nqual e o seu momento: Estudo' },
  ]);
});

test('the file’s link goes once and only by mail, and outlives its page', async () => {
  const { view } = await open();
  const lead = await filledIn({ name: 'Visite spam.example' });
  const replies = [await send(lead), await send(lead)];
  const [mail, ...others] = await mailTo(lead.email);
  expect([mail.subject, others, mail.text.includes('spam')]).toEqual([
    'Guia de carreira em dados',
    [],
    false,
  ]);
  const [file] = /\w+\.pdf/.exec(linkIn(mail));
  expect(JSON.stringify([view, replies.map((reply) => reply.text)])).not.toContain(file.slice(0, 12));

  await publish('');
  const { status, headers } = await follow(linkIn(mail));
  expect([status, headers['content-disposition'], Number(headers['content-length'])]).toEqual([
    200,
    'attachment; filename="guia-de-carreira-em-dados.pdf"',
    readFileSync(school.file('content/courses/data-analyst/program-pt.pdf')).length,
  ]);
  for (const name of ['000000000000.pdf', '..%2Ffirst-start.txt'])
    expect((await school.send('br', `/api/downloads/${name}`)).status).toBe(404);
});

test('one mailbox gets ten files an hour, and its further leads are still stored', async () => {
  const lead = await filledIn();
  const spellings = Array.from({ length: 12 }, (_, index) => lead.email.replace('@', `+${index}@`));
  for (const email of spellings) expect((await send({ ...lead, email })).status).toBe(201);
  expect(await mailTo(lead.email.split('@')[0])).toHaveLength(10);
});

test.each([
  [LETTERING, 'course-block'],
  [SOLD_OUT, 'waiting-list'],
])('an offer and a form on the page of course %i are about that course, as %s', async (courseId, form) => {
  const slugOf = ({ snapshot }) => snapshot.courses.find(({ id }) => id === courseId).slug;
  const { hidden, view } = await open(({ params }, site) => params.slug === slugOf(site));
  expect(view.blocks[0].block.sold.course.id).toBe(courseId);
  expect(view.blocks[1].frame.isFirstForm, 'the page’s own form keeps #lead').toBe(false);
  const lead = newLead(hidden);
  expect((await send(lead)).status).toBe(422);
  await send({ ...lead, answer_seu_nivel: 'Iniciante' });
  expect(await stored(lead)).toMatchObject([{ form, courseId, answers: [{ value: 'Iniciante' }] }]);
});

test.each([
  ['[Estudo, Quero mudar de área]', '[Estudo, Estudo]', /options: must have at least 2/],
  ['answer: oneChoice, ', '', /answer: must be oneChoice or severalChoices/],
])('a question whose options do not fit it stops a publish (%#)', async (from, to, problem) => {
  written = undefined;
  await expect(publish(GUIDE_PAGE.replace(from, to))).rejects.toThrow(problem);
});
