import ky from 'ky';
import { z } from 'zod';
import { CAPTCHA_ACTION, CAPTCHA_TIMEOUT_MS } from '#src/contracts/captcha.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { Environment } from '#src/settings/environment.ts';

const resultSchema = z.object({
  success: z.boolean(),
  score: z.number().optional(),
  challenge_ts: z.string().optional(),
});
const googleReply = resultSchema.extend({ action: z.string().optional(), hostname: z.string().optional() });

export type CaptchaResult = z.infer<typeof resultSchema>;

// A token verifies once, so a second attempt could only fail.
const http = ky.create({ retry: 0, timeout: false, totalTimeout: CAPTCHA_TIMEOUT_MS });

/** What the built-in `/public/v2/grecaptcha` answers. Google vouches for a token, not for its use. */
export async function askGoogle(
  token: string,
  country: CountrySettings,
  { RECAPTCHA_SECRET }: Environment,
): Promise<CaptchaResult> {
  if (!country.recaptcha || !RECAPTCHA_SECRET)
    throw new Error('reCAPTCHA needs its setting and RECAPTCHA_SECRET');

  const body = new URLSearchParams({ secret: RECAPTCHA_SECRET, response: token });
  const { success, score, challenge_ts, action, hostname } = await http
    .post(country.recaptcha.verifyUrl, { body })
    .json(googleReply);
  const isOurs = action === CAPTCHA_ACTION && hostname === new URL(country.origin).hostname;
  return { success: success && isOurs, score, challenge_ts };
}

/** Through the country's CMS, as the built-in one or as an outside one answers. */
export async function verifyToken(
  token: string,
  country: CountrySettings,
  environment: Environment,
): Promise<CaptchaResult> {
  if (!country.api.cms) return askGoogle(token, country, environment);

  const reply = await http
    .get('public/v2/grecaptcha', { prefix: country.api.cms, searchParams: { token, country: country.code } })
    .json(z.object({ data: resultSchema }));
  return reply.data;
}
