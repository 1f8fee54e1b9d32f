import type { Scope } from '#src/domain/catalogue-filter.ts';
import { localePrefix, type CountryCode, type Locale } from '#src/domain/countries.ts';
import { PAGE_SEGMENT, routes, type RouteName } from './routes.ts';

type ParamNames<Path> = Path extends `${string}{${infer Name}}${infer Rest}`
  ? Name | ParamNames<Rest>
  : never;
type ParamsOf<Name extends RouteName> = Record<ParamNames<(typeof routes)[Name]['path']>, string>;

interface UrlOptions {
  page?: number;
  query?: Record<string, string>;
}

type UrlArguments<Name extends RouteName> = keyof ParamsOf<Name> extends never
  ? [options?: UrlOptions]
  : [options: ParamsOf<Name> & UrlOptions];

export type UrlBuilder = <Name extends RouteName>(name: Name, ...rest: UrlArguments<Name>) => string;

export function withQuery(path: string, query: URLSearchParams | Record<string, string>): string {
  const search = new URLSearchParams(query).toString();
  return search ? `${path}?${search}` : path;
}

export function pagedPath(path: string, page: number): string {
  return page > 1 ? `${path}/${PAGE_SEGMENT}/${page}` : path;
}

/** A route's path with its prefix and parameters, and never a trailing slash. */
export function fillPath(pattern: string, locale: Locale, params: object = {}): string {
  if (pattern === '/') return localePrefix(locale) || '/';
  const filled = pattern.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value: unknown = Reflect.get(params, name);
    if (typeof value !== 'string') throw new Error(`The route ${pattern} needs ${name}`);
    return (name === 'path' ? value.split('/') : [value]).map(encodeURIComponent).join('/');
  });
  // The home page's `{path}` is a slash.
  return localePrefix(locale) + filled.replace(/^\/\/+/, '/');
}

/** The one way to link to a page: `url('course', { slug })`. */
export function urlBuilder(locale: Locale): UrlBuilder {
  return (name, ...[options]) => {
    const path = pagedPath(fillPath(routes[name].path, locale, options), options?.page ?? 1);
    return options?.query ? withQuery(path, options.query) : path;
  };
}

export function catalogueUrl(url: UrlBuilder, { direction, topic }: Scope): string {
  if (direction && topic) return url('courses-direction-topic', { direction, topic });
  if (direction) return url('courses-direction', { direction });
  return topic ? url('courses-topic', { topic }) : url('courses');
}

/** An API on another host may serve all six countries, so it is told which one this is. */
export function apiAddress(
  { apiOrigin, code }: { apiOrigin?: string | undefined; code: CountryCode },
  path: string,
): string {
  return apiOrigin ? withQuery(apiOrigin + path, { country: code }) : path;
}
