import { crc32 } from 'node:zlib';
import type { KyInstance } from 'ky';
import { z } from 'zod';
import { dateField } from '../fields/typed-date.ts';
import { webAddress } from '../fields/typed.ts';
import { validate } from '../problems.ts';
import type { PostValues } from '../collections/post.ts';
import type { Country } from '../country.ts';
import type { Entries } from '../fields/field.ts';
import { byId, name, optional, outsideEntry, words } from './entries.ts';
import { excerpt, plainText } from '../rich-text/plain-text.ts';
import { refuseErrorField, requestFailed, shownAddress } from '../http.ts';

const status = z.object({
  status: z.literal('ok', { error: ({ input }) => `is ${JSON.stringify(input) ?? 'missing'}, not "ok"` }),
});

/** The cards of a blog that lives on another site. */
export async function feedPosts(
  http: KyInstance,
  address: string,
  { newDomainName, timeZone }: Country,
): Promise<Entries<PostValues>> {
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
  validate(shownAddress(address), status, body);
  const { items } = validate(shownAddress(address), z.object({ items: z.array(item) }), body);

  const entries = items.map(({ item_link_full: link, ...post }) =>
    outsideEntry(`the post "${plainText(post.item_title)}"`, address, {
      ...{ id: crc32(link), sourceId: link, slug: link, link, html: '' },
      title: plainText(post.item_title),
      description: excerpt(plainText(post.item_description)),
      created: post.item_date,
      cover: post.item_image_full,
    }),
  );
  return byId('the feed', entries);
}
