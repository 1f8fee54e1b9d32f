import { loadScript } from '#src/browser/load-script.ts';
import { reportHandled } from '#src/browser/monitoring/report.ts';
import { settings } from '#src/browser/settings.ts';
import { CAPTCHA_ACTION, CAPTCHA_TIMEOUT_MS } from '#src/contracts/captcha.ts';

declare const grecaptcha: {
  ready: (callback: () => void) => void;
  execute: (siteKey: string, options: { action: string }) => Promise<string>;
};

/** Called at the first touch of a form, so that it has loaded when the form is sent. */
export function loadCaptcha(): void {
  if (import.meta.env.HAS_RECAPTCHA && settings.recaptcha)
    loadScript(settings.recaptcha.script).catch(() => undefined);
}

/** Undefined when reCAPTCHA is off, blocked or slow. The lead goes without it, and is marked. */
export async function captchaToken(): Promise<string | undefined> {
  const { recaptcha } = settings;
  if (!import.meta.env.HAS_RECAPTCHA || !recaptcha) return undefined;

  const token = loadScript(recaptcha.script)
    .then(() => new Promise<void>((resolve) => grecaptcha.ready(resolve)))
    .then(() => grecaptcha.execute(recaptcha.siteKey, { action: CAPTCHA_ACTION }));
  const deadline = new Promise<never>((_, reject) => {
    setTimeout(() => reject(new Error('reCAPTCHA timed out')), CAPTCHA_TIMEOUT_MS);
  });
  return Promise.race([token, deadline]).catch((error: unknown) => void reportHandled(error));
}
