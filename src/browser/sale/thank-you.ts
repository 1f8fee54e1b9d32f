/** Names the sale that the query gives, and links back to it. Without one, the page thanks all the same. */
import { required } from '../dom.ts';
import { afterLoad } from '../load-script.ts';

const back = required(document, '[data-sale-source]');
const slug = new URLSearchParams(location.search).get('sale');

async function showSale(source: string, slug: string): Promise<void> {
  const { http } = await import('../http.ts');
  const { data } = await http
    .get(source, { searchParams: { slug } })
    .json<{ data: { slug: string; name: string } }>();
  back.setAttribute('href', `${back.dataset.salePath}/${encodeURIComponent(data.slug)}`);
  back.append(`: ${data.name}`);
  back.classList.remove('invisible');
}

if (slug) afterLoad(() => void showSale(back.dataset.saleSource ?? '', slug).catch(() => undefined));
