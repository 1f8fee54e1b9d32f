/** Loaded only when a catalogue page's address has `?branding=<id>`. */
import type { BrandingReply } from '#src/contracts/branding.ts';
import { http } from '../http.ts';
import { settings } from '../settings.ts';
import { bandHtml } from './band.ts';

const SAFE_LINK = /^(https?:\/\/|\/(?![/\\]))\S*$/i;
const HEX_COLOUR = /^#?([\da-f]{3}){1,2}$/i;

async function showPreview(slot: HTMLElement, id: string): Promise<void> {
  const { country, locale, apiOrigin } = settings;
  const cms = new URL(`${slot.dataset.branding || `${apiOrigin}/api/cms`}/`, location.href);
  const { data } = await http
    .get(new URL(`public/v2/courses-branding-preview/${id}`, cms), { searchParams: { country } })
    .json<{ data?: BrandingReply | null }>();
  if (!data?.title) return;

  // This reply did not pass through the snapshot's checks.
  const { link = '', backgroundColor = '', image } = data;
  slot.innerHTML = bandHtml(
    {
      ...data,
      link: SAFE_LINK.test(link) ? link : undefined,
      backgroundColor: HEX_COLOUR.test(backgroundColor) ? backgroundColor.replace(/^#?/, '#') : undefined,
      picture: image?.url ? { src: new URL(image.url, cms).href } : undefined,
      isPreview: true,
    },
    locale,
  );
  const picture = slot.querySelector('img');
  picture?.addEventListener('error', () => picture.remove());
}

const slot = document.querySelector<HTMLElement>('[data-branding]');
const id = new URLSearchParams(location.search).get('branding')?.trim() ?? '';
if (slot && /^\d+$/.test(id) && !slot.querySelector(`[data-id="${id}"]`)) {
  // An unknown id, or a CMS that is down, leaves the current band.
  showPreview(slot, id).catch(() => undefined);
}
