import { isTimeoutError } from 'ky';
import { HONEYPOT_FIELD } from '#src/contracts/captcha.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import { verifyToken } from '../captcha/verify.ts';
import type { Services } from '../services.ts';

export interface Screening {
  mark: 'off' | 'passed' | 'low_score' | 'failed' | 'no_token' | 'unavailable' | 'honeypot';
  score?: number | undefined;
}

const HUMAN_SCORE = 0.5;

/** Says how likely a person sent the form. It marks a lead, and never refuses one. */
export async function screen(
  form: Record<string, string>,
  country: CountrySettings,
  { workspace, log }: Services,
): Promise<Screening> {
  if (form[HONEYPOT_FIELD]) return { mark: 'honeypot' };
  if (!country.recaptcha) return { mark: 'off' };
  if (!form.captcha_token) return { mark: 'no_token' };

  try {
    const { success, score = 0 } = await verifyToken(form.captcha_token, country, workspace.environment);
    if (!success) return { mark: 'failed' };
    return { mark: score >= HUMAN_SCORE ? 'passed' : 'low_score', score };
  } catch (error) {
    // Not the error itself, whose message can hold the token.
    const cause =
      workspace.environment.RECAPTCHA_SECRET || country.api.cms
        ? 'no valid answer'
        : 'RECAPTCHA_SECRET is not set';
    log.warn(
      { country: country.code, cause: isTimeoutError(error) ? 'timeout' : cause },
      'captcha not verified',
    );
    return { mark: 'unavailable' };
  }
}
