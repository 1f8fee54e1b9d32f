/** `_redirects` and `_headers`, as Netlify and Cloudflare Pages read them. */
import { localePrefix, type Locale } from '#src/domain/countries.ts';
import { isTimed, patternOf, type Redirect } from './manifest.ts';

/** Cloudflare's limits, which are the tighter ones. */
const MAX_STATIC_RULES = 2000;
const MAX_DYNAMIC_RULES = 100;
const MAX_RULE_LENGTH = 1000;
export const MAX_HEADER_LINE = 2000;

/** The rules that did not fit. The 404 page's script follows them instead. */
export const OVERFLOW_REDIRECTS_PATH = '/data/redirects.json';

export interface HostRedirects {
  file: string;
  overflow: Redirect[];
}

/** A rule for each first segment: one `/*` would also catch the assets, and the prefix itself. */
function toPrefixed(paths: string[], prefix: string): Redirect[] {
  if (!prefix) return [];
  const patterns = paths.map((path) => path.slice(prefix.length).replace(/^(\/[^/]+\/).+/, '$1*'));
  return [...new Set(patterns)].map((pattern) => ({
    from: pattern || '/',
    to: prefix + pattern.replace('*', ':splat'),
    status: 301,
  }));
}

function lineOf({ from, to, status }: Redirect): string {
  return `${from} ${to} ${status}`;
}

/** On Cloudflare a rule wins over a file, so a page that a rewrite would catch is rewritten to itself first. */
function shields(redirects: Redirect[], pagePaths: string[]): Redirect[] {
  const patterns = redirects.filter(({ status }) => status === 200).map(patternOf);
  return pagePaths
    .filter((path) => patterns.some((pattern) => pattern.test(path)))
    .map((path) => ({ from: path, to: path, status: 200 }));
}

function isDynamic({ from }: Redirect): boolean {
  return /[*:]/.test(from);
}

/** Timed rules are left out: a host has no way to say them, and their pages follow them by script. */
export function hostRedirects(redirects: Redirect[], pagePaths: string[], locale: Locale): HostRedirects {
  const paths = [...pagePaths, ...redirects.map(({ from }) => from)];
  const lasting = redirects.filter((rule) => !isTimed(rule));
  const all = [...shields(lasting, pagePaths), ...lasting, ...toPrefixed(paths, localePrefix(locale))];
  const short = all.filter((rule) => lineOf(rule).length <= MAX_RULE_LENGTH);

  // Cloudflare counts every rule after the first dynamic one as dynamic.
  const kept = new Set([
    ...short.filter((rule) => !isDynamic(rule)).slice(0, MAX_STATIC_RULES),
    ...short.filter(isDynamic).slice(0, MAX_DYNAMIC_RULES),
  ]);
  return { file: `${[...kept].map(lineOf).join('\n')}\n`, overflow: all.filter((rule) => !kept.has(rule)) };
}

const POLICY_HEADER = 'Content-Security-Policy';
/** What `default-src` stands for, where a policy does not name it. */
const DEFAULTED = 'script style img connect font frame media manifest object'
  .split(' ')
  .map((kind) => `${kind}-src`);

/**
 * A policy that is too long for one line, as a policy for each directive. A browser enforces them all,
 * so `default-src` is spelt out: alone, it would also forbid what the other directives allow.
 */
function policyLines(policy: string): string[] {
  if (`  ${POLICY_HEADER}: ${policy}`.length <= MAX_HEADER_LINE) return [policy];
  const directives = policy.split('; ');
  const unnamed = DEFAULTED.filter((name) => !directives.some((each) => each.startsWith(`${name} `)));
  return directives.flatMap((directive) => {
    if (directive.startsWith('default-src '))
      return unnamed.map((name) => directive.replace('default-src', name));
    return directive;
  });
}

export function hostHeaders(rules: Record<string, Record<string, string>>): string {
  const lines = Object.entries(rules).flatMap(([path, headers]) => [
    path,
    ...Object.entries(headers).flatMap(([name, value]) =>
      (name === POLICY_HEADER ? policyLines(value) : [value]).map((line) => `  ${name}: ${line}`),
    ),
  ]);
  return `${lines.join('\n')}\n`;
}
