/** A page's file in a build, which is how static hosts find it. */
export function pageFile(path: string): string {
  return `${path === '/' ? '/index' : decodeURI(path)}.html`;
}

/** The address of any file of a build, given with its leading slash and percent escapes. */
export function addressOf(file: string): string {
  return file.replace(/^\/index\.html$/, '/').replace(/\.html$/, '');
}
