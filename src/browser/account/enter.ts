/** Logs in with the link that opened this page, and goes where it leads. */
import { isHTTPError } from 'ky';
import { logInByLink } from '#src/contracts/account-calls.ts';
import { required } from '../dom.ts';
import { signIn, syncUser } from './auth.ts';
import { linkToken } from './link-token.ts';

const [entering, failed] = [required(document, '[data-entering]'), required(document, '[data-failed]')];

async function enter(): Promise<void> {
  [entering.hidden, failed.hidden] = [false, true];
  try {
    // Renews this browser's session, by which the server knows a link's owner who comes back.
    await syncUser();
    const { next } = await signIn(logInByLink, { body: { token: linkToken() } });
    location.replace(next);
  } catch (error) {
    if (isHTTPError(error) && [410, 422].includes(error.response.status))
      document.documentElement.toggleAttribute('data-dead-link', true);
    else [entering.hidden, failed.hidden] = [true, false];
  }
}

required(failed, 'button').addEventListener('click', () => void enter());
void enter();
