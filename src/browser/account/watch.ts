/** All that an anonymous visitor pays for accounts. The rest loads at a log-in link or a token. */
import { onPlainClick } from '../dom.ts';
import { afterLoad } from '../load-script.ts';
import { whileLoading } from '../loading.ts';
import { readStored } from '../storage.ts';

async function followUser(): Promise<void> {
  await (await import('./show-user.ts')).showUser();
}

async function openDialog(): Promise<void> {
  const [{ openAuth }] = await Promise.all([import('#islands/auth/AuthDialog.tsx'), followUser()]);
  openAuth();
}

function followIfSignedIn(): void {
  // A user who has left may still have a log-out to finish, or storage to clear.
  const isStored = (['localStorage', 'sessionStorage'] as const).some(
    (area) => 'email' in readStored(area, 'user'),
  );
  if (isStored || /\ba_(token|logout)=/.test(document.cookie)) void followUser();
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
