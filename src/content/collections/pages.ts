/** The words of the pages that every school has. */
import { DEFAULT_TINT } from '#src/brand/palette.ts';
import { optional, resolveValue, type Kind } from '../fields/field.ts';
import { group, listOf } from '../fields/groups.ts';
import { picture, storedPicture } from '../fields/media.ts';
import { richText } from '../fields/rich-text.ts';
import type { Picture } from '../media/media.ts';
import {
  action,
  detail,
  hero,
  items,
  meta,
  omissible,
  optionalImage as image,
  pageFile,
  passage,
  section,
  text,
} from './sections.ts';

const pictureOrPattern: Kind<string | undefined, Picture> = {
  ...optional(picture),
  resolve: (named, place) =>
    named ? resolveValue(picture, named, place) : place.media.mosaic(0, DEFAULT_TINT),
  stored: storedPicture,
};

const illustrated = { ...passage, image };
const success = group({ ...illustrated, button: action });
const cookie = group({
  name: detail(["The cookie's name.", 'Nome', 'Nombre']),
  purpose: detail(['What it is for.', 'Finalidade', 'Finalidad']),
  lifetime: detail(['How long it lasts.', 'Duração', 'Duración']),
});
const cookieGroups = listOf(group({ ...passage, cookies: items(cookie, 0) }), 0);

export const sitePages = {
  catalogue: pageFile('catalogue', ['catalogue', 'Catálogo', 'Catálogo'], {
    meta,
    strength: omissible(
      detail([
        'Completes "online and …" under the heading of a list that has no text of its own.',
        'Diferencial, como "com projetos reais"',
        'Distintivo, como "con proyectos reales"',
      ]),
    ),
  }),
  blog: pageFile('blog', ['blog', 'Blog', 'Blog'], {
    meta,
    intro: hero(passage),
    image: {
      ...image,
      ...pictureOrPattern,
      en: 'It stands in for the cover of a post that has neither a picture nor a direction.',
    },
    invitation: section(group(passage), ['The words beside the form.', 'Formulário', 'Formulario']),
  }),
  lead: pageFile('lead', ['forms', 'Formulários', 'Formularios'], {
    invitation: section(group(illustrated), [
      'Beside a form that has no words of its own.',
      'Convite',
      'Invitación',
    ]),
    enrolment: detail([
      "Beside the form on a course's page.",
      'Na página de um curso',
      'En la página de un curso',
    ]),
    success: section(success, ['What the sender then reads.', 'Confirmação', 'Confirmación']),
  }),
  'cookie-policy': pageFile(
    'cookie-policy',
    ['cookie policy', 'Política de cookies', 'Política de cookies'],
    {
      meta,
      image,
      intro: text,
      groups: section(cookieGroups, ['The cookies, by purpose.', 'Grupos de cookies', 'Grupos de cookies']),
      closing: section(richText, ['The end of the page.', 'Encerramento', 'Cierre']),
    },
  ),
  'not-found': pageFile('not-found', ['404 page', 'Página não encontrada', 'Página no encontrada'], {
    text,
    image,
  }),
};
