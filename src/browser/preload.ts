/** Stands in for the helper that Vite wraps around each dynamic import. See src/build/plugins.ts. */
const asked = new Set<string>();

/** Asks at once for all the files that an import will need. */
export async function __vitePreload<Module>(
  load: () => Promise<Module>,
  files: string[] = [],
): Promise<Module> {
  for (const file of files) {
    if (asked.has(file)) continue;
    asked.add(file);
    const link = document.createElement('link');
    const rel = link.relList.supports('modulepreload') ? 'modulepreload' : 'preload';
    document.head.append(Object.assign(link, { rel, as: 'script', crossOrigin: '', href: `/${file}` }));
  }
  try {
    return await load();
  } catch (error) {
    // chunk-reload.ts listens for it.
    dispatchEvent(Object.assign(new Event('vite:preloadError'), { payload: error }));
    throw error;
  }
}
