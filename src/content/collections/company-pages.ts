/** The pages about the school, its career centre and what it offers to companies, and the two landings. */
import { field } from '../fields/field.ts';
import { group, listOf } from '../fields/groups.ts';
import * as kinds from '../fields/plain.ts';
import { byId } from '../fields/references.ts';
import { personName, photo } from './people.ts';
import {
  action,
  detail,
  hero,
  illustrated,
  image,
  items,
  meta,
  optionalPage,
  passage,
  section,
  step,
  text,
  title,
  titledList,
} from './sections.ts';

const checklist = titledList(kinds.text);
const plan = section(group({ title, steps: items(step) }), ['Steps.', 'Passo a passo', 'Paso a paso']);
const questions = titledList(group(passage));
const faq = section(questions, ['Questions and answers.', 'Perguntas frequentes', 'Preguntas frecuentes']);

const quotation = group({
  text,
  name: personName,
  role: detail(['Their job.', 'Cargo', 'Cargo']),
  photo,
});
const quote = section(quotation, ["Someone's words.", 'Depoimento', 'Testimonio']);

const bars = items(
  group({
    label: detail(["The bar's name.", 'Nome', 'Nombre']),
    percent: field(kinds.percent, {
      en: 'Its length.',
      pt: ['Porcentagem', 'O tamanho da barra.'],
      es: ['Porcentaje', 'El tamaño de la barra.'],
    }),
  }),
);

const success = section(group(passage), ['What the sender then reads.', 'Confirmação', 'Confirmación']);
const lead = section(group({ ...passage, action, success }), ['The form.', 'Formulário', 'Formulario']);

const invitation = { ...passage, action };
const opening = hero({ ...invitation, image });
const caption = detail(['The words under it.', 'Legenda', 'Leyenda']);
const question = detail(['A question that it answers.', 'Pergunta', 'Pregunta']);
const courseId = field(byId('courses'), {
  en: "A course's `id`. One that the country does not have is left out.",
  pt: ['Curso', 'Só aparece nos países que têm o curso.'],
  es: ['Curso', 'Solo aparece en los países que tienen el curso.'],
});

const partner = group({ name: detail(["The company's name.", 'Empresa', 'Empresa']), logo: image });
const milestone = group({ ...passage, year: detail(['When.', 'Ano', 'Año']) });
const principles = group({ ...passage, items: items(group(passage)) });
const level = group({
  ...passage,
  when: detail(['When it is reached.', 'Quando', 'Cuándo']),
  reward: detail(['What it earns.', 'Recompensa', 'Recompensa']),
});
const rewrite = group({
  before: detail(['A line of a CV.', 'Antes', 'Antes']),
  after: detail(['The line after review.', 'Depois', 'Después']),
});
const rewrites = group({ ...passage, items: items(rewrite) });
const openings = titledList(group(illustrated));
const format = group({
  ...passage,
  audience: detail(['Who it is for.', 'Público', 'Público']),
  features: items(kinds.text),
});
const report = group({ ...passage, caption, rows: bars });
const companyCase = group({ ...illustrated, company: detail(['Who set it.', 'Empresa', 'Empresa']) });
const week = group({ ...passage, effort: detail(['The time that it takes.', 'Dedicação', 'Dedicación']) });

export const companyPages = {
  partners: optionalPage('partners', ['partners', 'Empresas parceiras', 'Empresas aliadas'], {
    title,
    items: items(partner),
  }),
  'about-us': optionalPage('about-us', ['about us', 'Sobre nós', 'Quiénes somos'], {
    meta,
    hero: hero(illustrated),
    history: section(titledList(milestone), ['Its history.', 'História', 'Historia']),
    principles: section(principles, ['Its principles.', 'Princípios', 'Principios']),
    teachers: section(group(passage), ['Above the teachers.', 'Professores', 'Docentes']),
    awards: detail(['The heading of the awards.', 'Prêmios', 'Reconocimientos']),
  }),
  ambassadors: optionalPage('ambassadors', ['ambassadors', 'Embaixadores', 'Embajadores'], {
    meta,
    hero: opening,
    gives: section(checklist, ['What an ambassador does.', 'O que faz', 'Lo que hace']),
    gets: section(checklist, ['What they get.', 'O que ganha', 'Lo que recibe']),
    levels: section(titledList(level), ['The levels.', 'Níveis', 'Niveles']),
    ...{ quote, faq, lead },
  }),
  'career-center-students': optionalPage(
    'career-center-students',
    ['career centre for students', 'Carreiras: alunos', 'Carreras: estudiantes'],
    {
      meta,
      hero: opening,
      plan,
      rewrites: section(rewrites, ['CV lines before and after.', 'Revisão de currículo', 'Revisión de CV']),
      lead,
    },
  ),
  'career-center-company': optionalPage(
    'career-center-company',
    ['career centre for companies', 'Carreiras: empresas', 'Carreras: empresas'],
    {
      meta,
      hero: hero(invitation),
      shortlist: section(titledList(quotation), ['An example shortlist.', 'Candidatos', 'Candidatos']),
      roles: section(group(passage), ['Above the professions.', 'Cargos', 'Puestos']),
      ...{ plan, quote, lead },
    },
  ),
  vacancies: optionalPage('vacancies', ['vacancies', 'Vagas', 'Vacantes'], {
    meta,
    hero: hero(illustrated),
    board: section(group(invitation), [
      'Shown with the setting `jobBoardUrl`.',
      'Com mural de vagas',
      'Con bolsa de trabajo',
    ]),
    withoutBoard: section(group(invitation), [
      'Shown without it.',
      'Sem mural de vagas',
      'Sin bolsa de trabajo',
    ]),
    kinds: section(openings, ['Kinds of opening.', 'Tipos de vaga', 'Tipos de vacante']),
    glossary: section(titledList(group(passage)), ['Words of job ads.', 'Glossário', 'Glosario']),
    safety: section(checklist, ['Safety advice.', 'Segurança', 'Seguridad']),
    lead,
  }),
  'corporate-education': optionalPage(
    'corporate-education',
    ['corporate education', 'Educação corporativa', 'Educación corporativa'],
    {
      meta,
      hero: opening,
      formats: section(titledList(format), ['The formats.', 'Formatos', 'Formatos']),
      report: section(report, ['An example report.', 'Relatório', 'Reporte']),
      courses: section(group({ title, ids: items(courseId) }), ['Courses to show.', 'Cursos', 'Cursos']),
      ...{ faq, lead },
    },
  ),
  challenges: optionalPage('challenges', ['challenges', 'Desafios', 'Retos'], {
    meta,
    hero: opening,
    cases: section(titledList(companyCase), ['Past cases.', 'Casos', 'Casos']),
    schedule: section(titledList(week), ['Week by week.', 'Cronograma', 'Calendario']),
    terms: section(checklist, ['The terms.', 'Condições', 'Condiciones']),
    lead,
  }),
};

const thanks = group({ ...passage, meanwhile: plan });
const campaign = {
  courseId: { ...courseId, en: 'The price, programme and teachers come from the course with this `id`.' },
  meta,
  hero: hero(passage),
  lead: section(group(passage), ['The words beside the form.', 'Formulário', 'Formulario']),
  thanks: section(thanks, ['Its thank-you page.', 'Agradecimento', 'Agradecimiento']),
};
const example = group({
  question,
  query: detail(['The query.', 'Consulta', 'Consulta']),
  rows: bars,
  note: text,
});
const audience = group({ title, items: items(kinds.text), image });
const tool = group({ tool: detail(["The tool's name.", 'Ferramenta', 'Herramienta']), question });

/** Each file has words only for the countries that run it. */
export const landings = {
  'data-landing': optionalPage('data-landing', ['data landing', 'Campanha de dados', 'Campaña de datos'], {
    ...campaign,
    example: section(example, ['A worked example.', 'Exemplo', 'Ejemplo']),
    tools: section(titledList(tool), ['The tools.', 'Ferramentas', 'Herramientas']),
    audience: section(audience, ['Who it is for.', 'Público', 'Público']),
    faq,
  }),
  'illustration-landing': optionalPage(
    'illustration-landing',
    ['illustration landing', 'Campanha de ilustração', 'Campaña de ilustración'],
    {
      ...campaign,
      gallery: section(listOf(group({ image, caption })), ["Students' work.", 'Galeria', 'Galería']),
      manifesto: section(group(illustrated), ['The idea behind it.', 'Manifesto', 'Manifiesto']),
      quote,
      materials: section(checklist, ['What a student needs.', 'Materiais', 'Materiales']),
    },
  ),
};
