export const CAPTCHA_ACTION = 'lead';
export const CAPTCHA_TIMEOUT_MS = 5000;

/** A field that people never see and simple bots fill in. */
export const HONEYPOT_FIELD = 'homepage_url';
