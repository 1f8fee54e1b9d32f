/** For a school that keeps its own CMS, billing, learning platform or webinar service. */
import { field, optional } from '../fields/field.ts';
import { optionalGroup } from '../fields/groups.ts';
import * as kinds from '../fields/plain.ts';
import { several } from '../fields/references.ts';
import { address, domain } from '../fields/technical.ts';

const api = optionalGroup({
  cms: field(address, {
    en: 'An outside CMS.',
    pt: ['Conteúdo', 'Os cursos passam a vir desse serviço e deixam de ser editados aqui.'],
    es: ['Contenido', 'Los cursos vendrán de ese servicio y ya no se editarán aquí.'],
  }),
  billing: field(address, {
    en: 'An outside billing service.',
    pt: ['Cobrança', 'Os pedidos passam a ser feitos nesse serviço.'],
    es: ['Cobros', 'Los pedidos se harán en ese servicio.'],
  }),
  lms: field(address, {
    en: 'An outside learning platform.',
    pt: ['Plataforma de ensino', 'As contas dos estudantes passam a ser as dessa plataforma.'],
    es: ['Plataforma de estudio', 'Las cuentas de los estudiantes serán las de esa plataforma.'],
  }),
});

export const outsideSettings = {
  api: field(api, {
    en: 'Outside services in place of Vereda’s own.',
    pt: [
      'Serviços externos',
      'Só para quem tem sistemas próprios. Preencha com a ajuda de quem cuida deles.',
    ],
    es: [
      'Servicios externos',
      'Solo si tienes sistemas propios. Llénalos con ayuda de quien los administra.',
    ],
  }),
  lmsLoginUrl: field(address, {
    en: 'The learning platform’s log-in page.',
    pt: ['Login na plataforma de ensino', 'Onde o estudante entra quando o curso não tem endereço próprio.'],
    es: [
      'Acceso a la plataforma de estudio',
      'Donde entra el estudiante si el curso no tiene su propia dirección.',
    ],
  }),
  lmsRegistrationUrl: field(address, {
    en: 'Its sign-up page.',
    pt: ['Cadastro na plataforma de ensino', 'Se ficar vazio, vale a página de login.'],
    es: ['Registro en la plataforma de estudio', 'Si queda vacío, se usa la página de acceso.'],
  }),
  lmsRestoreUrl: field(address, {
    en: 'Its page for a lost password.',
    pt: ['Recuperação de senha na plataforma', 'Se ficar vazio, vale a página de login.'],
    es: ['Recuperación de contraseña en la plataforma', 'Si queda vacío, se usa la página de acceso.'],
  }),
  webinarLoginUrl: field(address, {
    en: 'Lets a visitor into an automatic webinar.',
    pt: ['Login externo em webinars', 'O serviço que leva os inscritos a um webinar automático.'],
    es: ['Acceso externo a webinars', 'El servicio que lleva a los inscritos a un webinar automático.'],
  }),
  webinarIsMineUrl: field(address, {
    en: 'Says whether a visitor is registered.',
    pt: ['Consulta externa de inscrição', 'O serviço que diz se o visitante já está inscrito.'],
    es: ['Consulta externa de inscripción', 'El servicio que dice si el visitante ya está inscrito.'],
  }),
  saleSlugs: field(several(kinds.sharedText), {
    en: 'The sales of a CMS that cannot list them.',
    pt: ['Promoções do conteúdo externo', 'O final do endereço de cada uma, se o serviço não as listar.'],
    es: [
      'Promociones del contenido externo',
      'El final de la dirección de cada una, si el servicio no las lista.',
    ],
  }),
  newDomainName: field(optional(domain), {
    en: 'Replaces the origin of a feed’s addresses.',
    pt: ['Novo domínio do blog no Tilda', 'Substitui o domínio dos links e das imagens do feed.'],
    es: [
      'Dominio nuevo del blog en Tilda',
      'Reemplaza el dominio de los enlaces y las imágenes de la fuente.',
    ],
  }),
};
