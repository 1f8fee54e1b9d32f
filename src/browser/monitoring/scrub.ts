const EMAIL = /[\w.+%-]+(@|%40)[\w-]+(\.[\w-]+)+/g;
const PHONE = /(?<![\w.:-])\+?\(?\d[\d ()-]{7,}\d(?![\w.])/g;
const QUERY = /([^\s?#"']*\/[^\s?#"']*)[?#][^\s"']*/g;

/** Sentry's own identifiers can look like phone numbers. */
const IDENTIFIERS = /(_ids?|^sid|timestamp|^release)$/;

export function holdsContactDetails(text: string): boolean {
  return [EMAIL, PHONE].some((pattern) => text.search(pattern) >= 0);
}

/** A copy with no query, e-mail address or phone number in any of its text. */
export function scrub<Data extends object>(data: Data): Data {
  const clean = (key: string, value: unknown): unknown => {
    if (key === 'sdkProcessingMetadata' || /(^|\.)(query|fragment)$/.test(key)) return undefined;
    if (typeof value !== 'string' || IDENTIFIERS.test(key)) return value;
    return value.replace(QUERY, '$1').replace(EMAIL, '[email]').replace(PHONE, '[phone]');
  };
  return JSON.parse(JSON.stringify(data, clean)) as Data;
}
