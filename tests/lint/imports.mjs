/** ESLint rules for the direction of imports. Type imports and dynamic imports count like any other. */
import { existsSync, readFileSync } from 'node:fs';
import { posix, relative, sep } from 'node:path';
import ts from 'typescript';

/** A file of the project is named by its path from the root, and a package as it was written. */
function importsIn(file, text) {
  return ts.preProcessFile(text).importedFiles.map(({ fileName, pos }) => {
    const isOwn = /^(\.|#src\/|#islands\/)/.test(fileName);
    const path = fileName.startsWith('#') ? fileName.slice(1) : posix.join(file, '..', fileName);
    return { target: isOwn ? path.replace(/\?.*/, '') : fileName, isOwn, pos };
  });
}

/** `faultOf` gives a message for an import that is not allowed. */
const rule = (faultOf) => ({
  meta: { schema: false },
  create: (context) => ({
    Program() {
      const { cwd, filename, options, settings, sourceCode } = context;
      const file = relative(cwd, filename).replaceAll(sep, '/');
      for (const imported of importsIn(file, sourceCode.text)) {
        const message = faultOf(file, imported, options[0], { cwd, places: settings.places });
        if (message) context.report({ message, loc: sourceCode.getLocFromIndex(imported.pos) });
      }
    },
  }),
});

/** A file that stands beside its markup ranks as part of another folder, which the `places` setting names. */
function placeOf(path, places = {}) {
  const [folder] = Object.entries(places).find(([, pattern]) => new RegExp(pattern).test(path)) ?? [];
  return folder ? posix.join(folder, path) : path;
}

const isWithin = (path, entry) => `${path}/`.startsWith(`${entry}/`);

/** Its option lists, for a folder, what is in it: each entry may import only the entries before it. */
const order = rule((importer, { target: imported, isOwn }, orders, { places }) => {
  const [file, target] = [importer, imported].map((path) => placeOf(path, places));
  for (const [folder, names] of Object.entries(isOwn ? orders : {})) {
    if (folder !== '.' && ![file, target].every((path) => isWithin(path, folder))) continue;
    const entries = names.map((name) => posix.join(folder, name));
    const [from, to] = [file, target].map((path) => entries.findIndex((entry) => isWithin(path, entry)));
    if (from < 0 || to < 0)
      return `Give ${from < 0 ? file : target} a place in the order in eslint.config.mjs.`;
    if (to > from)
      return `${entries[from]} comes before ${entries[to]} in eslint.config.mjs, and cannot import it.`;
  }
});

const forbidden = rule((file, { target }, bans, { places }) => {
  const isBound = ({ from }) => from.some((entry) => isWithin(file, entry));
  return bans.filter(isBound).find(({ never }) => never.test(placeOf(target, places)))?.why;
});

const graph = new Map();

function targetsOf(file, cwd) {
  if (!graph.has(file)) {
    const path = `${cwd}/${file}`;
    const isSource = /\.(tsx?|mjs|astro)$/.test(file) && existsSync(path);
    graph.set(file, isSource ? importsIn(file, readFileSync(path, 'utf8')).filter(({ isOwn }) => isOwn) : []);
  }
  return graph.get(file).map(({ target }) => target);
}

const noCycle = rule((file, { target, isOwn }, _, { cwd }) => {
  // A map's loop also visits what is added to it on the way.
  const ways = new Map(isOwn ? [[target, `${file} → ${target}`]] : []);
  for (const [reached, way] of ways) {
    if (reached === file) return `Import cycle: ${way}`;
    for (const next of targetsOf(reached, cwd)) if (!ways.has(next)) ways.set(next, `${way} → ${next}`);
  }
});

export default { rules: { order, forbidden, 'no-cycle': noCycle } };
