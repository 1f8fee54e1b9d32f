import { catalogueMessages } from '#src/i18n/messages/catalogue.ts';
import { homeMessages } from '#src/i18n/messages/home.ts';
import type { BlockView } from '../view.ts';

type Button = { label: string; link?: string | undefined } | undefined;

/** A hero that stands for the catalogue fills in what its editor has left out. */
export const heroView = ((block, { catalogueSize, copy, locale, url }) => {
  if (!block.toCatalogue && !block.search) return block;
  const [t, coming] = [homeMessages(locale), catalogueSize === 'empty' && catalogueMessages(locale)];
  const toForm = { label: coming ? coming.notifyMe : t.talkToUs };
  const [button, secondButton]: Button[] =
    coming || block.search ? [toForm] : [{ label: t.chooseCourse, link: url('courses') }, toForm];
  const { instalments, refund } = block.toCatalogue ? copy.school.promises : {};
  return {
    ...block,
    label: coming ? coming.comingTitle : block.label,
    button: block.button ?? button,
    secondButton: block.secondButton ?? secondButton,
    points: block.points.length ? block.points : [instalments ?? [], refund ?? []].flat(),
  };
}) satisfies BlockView<'hero'>;
