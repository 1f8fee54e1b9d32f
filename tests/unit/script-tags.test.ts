import { mkdirSync, mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scriptTagsFor } from '#src/build/script-tags.ts';

test('a script yields to the first paint, after what it imports, and an entry that only imports is skipped', () => {
  using assets = mkdtempDisposableSync(join(tmpdir(), 'vereda-'));
  mkdirSync(join(assets.path, '_astro'));
  writeFileSync(join(assets.path, '_astro/Head.js'), 'import"./site.js";');
  writeFileSync(
    join(assets.path, '_astro/Sale.js'),
    'import"./site.js";import{a}from"./clock.js";import("./later.js");',
  );

  const tag = (name, attribute = '') =>
    `<script type="module"${attribute} src="/_astro/${name}.js"></script>`;
  const page = scriptTagsFor(assets.path)(`${tag('Head')}Promoção${tag('Sale')}`);
  const low = ' fetchpriority="low"';
  expect(page).toBe(`${tag('site', low)}Promoção${tag('clock', low)}${tag('Sale', low)}`);
});
