import ky from 'ky';

/** The browser's one HTTP client. Outside islands, import it on demand: it weighs 10 KB. */
export const http = ky.create({ timeout: 30_000 });
