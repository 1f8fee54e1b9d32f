import { fillsFrame } from '#src/content/media/names.ts';
import { catalogueMessages } from '#src/i18n/messages/catalogue.ts';
import { homeMessages } from '#src/i18n/messages/home.ts';
import type { WholeSite } from '#src/views/site.ts';
import type { BlockOf } from '../declarations.ts';
import type { BlockView } from '../view.ts';

type Button = { label: string; link?: string | undefined } | undefined;

/** A hero that stands for the catalogue fills in what its editor has left out. */
function forCatalogue(
  block: BlockOf<'hero'>,
  { catalogueSize, copy, locale, url }: WholeSite,
): BlockOf<'hero'> {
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
}

export const heroView = ((own, site) => {
  const isForCatalogue = own.toCatalogue || own.search;
  const block = isForCatalogue ? forCatalogue(own, site) : own;
  const image = block.image ?? block.images[0]?.desktop;
  const canCover = !block.images.length && image && fillsFrame(image);
  const wanted = block.layout === 'cover' && !canCover ? 'right' : block.layout;
  const layout = image || isForCatalogue ? wanted : 'centre';
  return {
    ...block,
    layout,
    image,
    background: layout === 'cover' ? 'dark' : block.background,
  };
}) satisfies BlockView<'hero'>;
