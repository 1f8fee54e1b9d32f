import type { KyInstance } from 'ky';
import { z } from 'zod';
import { dateField } from '#src/content-files/date-field.ts';
import { webAddress } from '#src/content-files/fields.ts';
import { validate } from '#src/content-files/problems.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import { name, optional, words } from '../cms/replies.ts';
import { excerpt, plainText } from '../html.ts';
import { refuseErrorField, requestFailed, shownAddress } from '../http.ts';
import type { Draft } from './draft.ts';

const status = z.object({
  status: z.literal('ok', { error: ({ input }) => `is ${JSON.stringify(input) ?? 'missing'}, not "ok"` }),
});

/** The cards of a blog that lives on another site. */
export async function feedDrafts(
  http: KyInstance,
  address: string,
  { newDomainName, timeZone }: CountrySettings,
): Promise<Draft[]> {
  const absolute = name.transform((given) => URL.parse(given, address)?.href ?? given).pipe(webAddress);
  const onNewDomain = absolute.transform((given) => {
    const { origin, pathname, search, hash } = new URL(given);
    return (newDomainName ?? origin) + pathname + search + hash;
  });
  const item = z.object({
    item_title: name,
    item_description: words,
    item_date: dateField({ timeZone }),
    item_image_full: optional(onNewDomain),
    item_link_full: onNewDomain,
  });

  const body = await http.get(address).json().catch(requestFailed(address));
  refuseErrorField(address, body, 'GetBlogs');
  await validate(shownAddress(address), status, body);
  const { items } = await validate(shownAddress(address), z.object({ items: z.array(item) }), body);

  return items.map((post) => ({
    id: post.item_link_full,
    link: post.item_link_full,
    title: plainText(post.item_title),
    description: excerpt(plainText(post.item_description)),
    created: post.item_date,
    directionIds: [],
    covers: post.item_image_full ? [post.item_image_full] : [],
    base: address,
  }));
}
