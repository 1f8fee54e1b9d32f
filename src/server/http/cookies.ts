import type { Context } from 'hono';
import type { CookieOptions } from 'hono/utils/cookie';

const LOCAL_PAGE = /^http:\/\/([\w-]+\.)*localhost(:\d+)?$/;

/**
 * For a cookie that proves who someone is. It is `Secure`, except for Safari on a page at
 * http://localhost: unlike other browsers it would drop the cookie, and nobody could log in.
 */
export function guarded({ req }: Context): CookieOptions {
  const agent = req.header('user-agent') ?? '';
  const isSafari = agent.includes('AppleWebKit/') && !agent.includes('Chrome/');
  return { httpOnly: true, secure: !(isSafari && LOCAL_PAGE.test(req.header('origin') ?? '')) };
}
