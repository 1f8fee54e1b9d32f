/** All that an anonymous visitor pays for accounts. The rest loads at a log-in link or a token. */
import { readCookie } from '../cookies.ts';
import { onPlainClick } from '../dom.ts';
import { afterLoad } from '../load-script.ts';
import { whileLoading } from '../loading.ts';

async function followUser(): Promise<void> {
  await (await import('./show-user.ts')).showUser();
}

async function openDialog(): Promise<void> {
  const [{ openAuth }] = await Promise.all([import('#islands/auth/AuthDialog.tsx'), followUser()]);
  openAuth();
}

function followIfSignedIn(): void {
  if (readCookie('a_token') ?? 'signedIn' in document.documentElement.dataset) void followUser();
}

const loginPage = document.querySelector('[data-account] a')?.getAttribute('href');
if (loginPage) {
  onPlainClick(document, `a[href="${CSS.escape(loginPage)}"]`, (link) => {
    link.closest<HTMLElement>(':popover-open')?.hidePopover();
    for (const dialog of document.querySelectorAll('dialog')) dialog.close();
    void whileLoading(openDialog());
  });
}
afterLoad(() => {
  followIfSignedIn();
  for (const type of ['pageshow', 'focus']) addEventListener(type, followIfSignedIn);
});
