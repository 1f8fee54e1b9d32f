import { defineMessages } from '../define.ts';

export const companyMessages = defineMessages({
  'es-mx': {
    aboutUs: 'Nosotros',
    ambassadors: 'Embajadores',
    careerCenter: 'Centro de carreras',
    vacancies: 'Vacantes',
    forCompanies: 'Empresas',
    corporateEducation: 'Capacitación',
    hiring: 'Contratación',
    challenges: 'Retos',
    relatedPages: 'En esta sección',
  },
  'pt-br': {
    aboutUs: 'Sobre nós',
    ambassadors: 'Embaixadores',
    careerCenter: 'Centro de carreiras',
    vacancies: 'Vagas',
    forCompanies: 'Empresas',
    corporateEducation: 'Capacitação',
    hiring: 'Contratação',
    challenges: 'Desafios',
    relatedPages: 'Nesta seção',
  },
});
