import { defineMessages } from '../define.ts';

/** The leads and their delivery. */
export const officeLeadMessages = defineMessages({
  'es-mx': {
    campaign: 'Campaña',
    noCampaign: 'Sin campaña',
    aboutLeads: 'Quién dejó sus datos, de dónde vino y si ya llegó al CRM.',
    noLeads: 'Los leads aparecen aquí en cuanto alguien envía un formulario del sitio.',
    searchHint: 'Nombre, e-mail o teléfono',
    from: 'Desde',
    to: 'Hasta',
    form: 'Formulario',
    company: 'Empresa',
    comment: 'Mensaje',
    course: 'Curso',
    consent: 'Consentimiento',
    grantCourse: 'Dar acceso al curso',
    aboutGrantCourse: (email: string, course: string) =>
      `${email} recibe por e-mail el acceso a ${course}, sin pagar.`,
    attribution: 'Atribución',
    delivery: 'Entrega',
    lastError: 'Último error',
  },
  'pt-br': {
    campaign: 'Campanha',
    noCampaign: 'Sem campanha',
    aboutLeads: 'Quem deixou seus dados, de onde veio e se já chegou ao CRM.',
    noLeads: 'Os leads aparecem aqui assim que alguém envia um formulário do site.',
    searchHint: 'Nome, e-mail ou telefone',
    from: 'De',
    to: 'Até',
    form: 'Formulário',
    company: 'Empresa',
    comment: 'Mensagem',
    course: 'Curso',
    consent: 'Consentimento',
    grantCourse: 'Liberar o curso',
    aboutGrantCourse: (email, course) => `${email} recebe por e-mail o acesso a ${course}, sem pagar.`,
    attribution: 'Atribuição',
    delivery: 'Entrega',
    lastError: 'Último erro',
  },
});
