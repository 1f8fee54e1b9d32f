/** For anything that a browser can open in a tab, an SVG included. */
export const DOCUMENT_HEADERS = {
  'X-Frame-Options': 'DENY',
  'Referrer-Policy': 'strict-origin-when-cross-origin',
};

export const SECURITY_HEADERS: Readonly<Record<string, string>> = {
  'X-Content-Type-Options': 'nosniff',
  ...DOCUMENT_HEADERS,
  'Permissions-Policy': 'camera=(), microphone=(), geolocation=()',
  'Cross-Origin-Opener-Policy': 'same-origin',
  // Browsers ignore it over plain HTTP, so it is safe to send locally too.
  'Strict-Transport-Security': 'max-age=31536000',
};

/** For anything that is not a page: an SVG opened in its own tab can run and load nothing. */
export const INERT_FILE_POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; img-src data:; media-src 'self'; frame-ancestors 'none'";

export const IMMUTABLE = 'public, max-age=31536000, immutable';
