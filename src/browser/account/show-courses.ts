/** Turns the offers of a course into ways to study it, for its owner. Each keeps its size, so nothing moves. */
import { startCourse } from '#src/contracts/account-calls.ts';
import type { OwnedCourse } from '#src/contracts/accounts.ts';
import { studyMessages } from '#src/i18n/messages/study.ts';
import styles from '#src/styles/owned.css?inline';
import { isPlainClick } from '../dom.ts';
import { atPlatform } from '../hosts.ts';
import { whileLoading } from '../loading.ts';
import { settings } from '../settings.ts';
import { $user } from './auth.ts';
import { $courses, studyAddress } from './courses.ts';
import { sendSignedIn } from './platform.ts';

const t = studyMessages(settings.locale);

const sheet = new CSSStyleSheet();
sheet.replaceSync(`${styles} :root { --yours: ${JSON.stringify(t.yours)} }`);
document.adoptedStyleSheets.push(sheet);

/** Lays a link over a card or a basket button. It goes by the markup alone, which a quick view copies. */
function cover(element: HTMLElement, course: OwnedCourse | undefined): void {
  element.toggleAttribute('data-owned', Boolean(course));
  const link = element.querySelector(':scope > [data-study]');
  if (course && link?.getAttribute('href') === studyAddress(course)) return;
  link?.remove();
  if (!course) return;
  const study = Object.assign(document.createElement('a'), { className: 'button', textContent: t.study });
  study.href = studyAddress(course);
  study.ariaLabel = `${t.study} ${course.name}`.trim();
  study.dataset.study = '';
  element.append(study);
}

const offers = new WeakMap<HTMLElement, string>();

/** A link to the page's form. */
function reword(link: HTMLAnchorElement, course: OwnedCourse | undefined): void {
  const offer = offers.get(link);
  if (course) link.href = studyAddress(course);
  if (course && offer === undefined) {
    offers.set(link, link.textContent);
    // An unseen copy of the offer holds the button's size at any width.
    link.dataset.was = link.textContent.trim();
    link.replaceChildren(Object.assign(document.createElement('span'), { textContent: t.study }));
  } else if (!course && offer !== undefined) {
    offers.delete(link);
    delete link.dataset.was;
    Object.assign(link, { href: '#lead', textContent: offer });
  }
}

function paint(): void {
  const courses = $courses.get();
  const byId = (id: string | undefined): OwnedCourse | undefined =>
    courses.find((each) => `${each.id}` === id);
  for (const button of document.querySelectorAll<HTMLElement>('basket-button'))
    cover(button, byId(button.dataset.course));
  for (const link of document.querySelectorAll<HTMLAnchorElement>('a[data-enrol]'))
    reword(link, byId(link.dataset.enrol));
  for (const card of document.querySelectorAll<HTMLElement>('.card')) {
    if (card.querySelector('basket-button, course-request')) continue;
    const path = card.querySelector('h3 a')?.getAttribute('href');
    const course = courses.find(({ pagePath }) => pagePath === path);
    cover(card.querySelector<HTMLElement>('[data-offer]') ?? card, course);
  }
}

// A filter draws new cards, and a quick view brings a button of its own.
const additions = new MutationObserver(paint);
$courses.subscribe(({ length }) => {
  additions.disconnect();
  paint();
  if (length) additions.observe(document.body, { childList: true, subtree: true });
});

async function startFree(id: string): Promise<void> {
  try {
    const { data: course } = await sendSignedIn(atPlatform(startCourse), { params: { id } });
    if (course) return location.assign(studyAddress(course));
    // The address is not proven, and the page's dialog says that a link was mailed.
    document.querySelector('#lead')?.dispatchEvent(new CustomEvent('lead:sent'));
  } catch {
    // The page's form leads there too.
    location.assign('#lead');
  }
}

document.addEventListener('click', (event) => {
  const link = (event.target as Element).closest<HTMLElement>('[data-free][href="#lead"]');
  if (!link || !$user.get() || !isPlainClick(event)) return;
  event.preventDefault();
  void whileLoading(startFree(link.dataset.enrol ?? ''));
});
