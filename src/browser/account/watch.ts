/** Loads the account's code only for a visitor who is signed in, or was. */
import { afterLoad } from '../load-script.ts';
import { readStored } from '../storage.ts';

export async function followUser(): Promise<void> {
  await (await import('./show-user.ts')).showUser();
}

function followIfSignedIn(): void {
  // A user who has left may still have a log-out to finish, or storage to clear.
  const isStored = (['localStorage', 'sessionStorage'] as const).some(
    (area) => 'email' in readStored(area, 'user'),
  );
  if (isStored || /\ba_(token|logout)=/.test(document.cookie)) void followUser();
}

afterLoad(() => {
  followIfSignedIn();
  for (const type of ['pageshow', 'focus']) addEventListener(type, followIfSignedIn);
});
