/** The library and the rich text, as an editor uses them. */
import { join, press, topDialog } from '../support/back-office.ts';
import { expect, expectAccessible, tabTo, test } from '../support/browser.ts';
import { fromGoogleDocs, fromWord, RECIPE } from '../support/clipboards.ts';
import { canvas } from '../support/pictures.ts';
import { createSmallSchool } from '../support/small-school.ts';

test.describe.configure({ mode: 'default' });

let school;
test.beforeAll(async () => {
  test.setTimeout(180_000);
  school = await createSmallSchool();
  const [cover, photo] = ['courses/figma-basics/photo.jpg', await canvas(900, 1200).jpeg().toBuffer()];
  school.write(`content/${cover}`, photo);
  school.set('content/courses/figma-basics/course.yaml', { cover: 'photo.jpg' });
  school.set('content/pictures.yaml', { [cover]: { description: 'Uma lousa', focus: { x: 50, y: 10 } } });
  await school.publish('br');
  await school.start();
});
test.afterAll(() => school[Symbol.asyncDispose]());

const fileOf = (name, buffer) => ({ name, buffer, mimeType: 'application/octet-stream' });

test('a photograph fills its card and its page’s frame, and is described only on the page', async ({
  page,
}) => {
  await page.goto(school.url('br', '/pt-br/cursos'));
  const card = page.locator('.card', { hasText: 'Figma' });
  await expect(card.locator('img')).toHaveAttribute('src', /320x200-50-10\.webp$/);
  await expect(card.locator('img')).toHaveCSS('object-fit', 'cover');
  await expect(card.locator('img')).toHaveAttribute('alt', '');
  await card.getByRole('heading').getByRole('link').click();
  await expect(page.getByAltText('Uma lousa')).toHaveJSProperty('naturalHeight', 437);
});

test('an editor uploads, describes, finds and deletes a photograph', async ({ page, expectedNoise }) => {
  expectedNoise.push(/422/);
  await join(page, 'editor', school);
  await page.goto(school.url('br', '/admin#library'));
  await expect(page.getByText('até 20 MB e 60 megapixels')).toBeVisible();

  const sent = [];
  page.on('request', (request) => request.method() === 'POST' && sent.push(request.url()));
  await page
    .locator('[type=file]')
    .setInputFiles([
      fileOf('Horta.jpg', await canvas(1600, 900, 'green').jpeg().toBuffer()),
      fileOf('enorme.jpg', Buffer.alloc(21 * 2 ** 20)),
      fileOf('carta.jpg', Buffer.from('Prezados,')),
    ]);
  await expect(page.getByText('1 arquivo enviado.')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveText(/enorme.jpg: .*20 MB.*carta.jpg: .*não é uma imagem/s);
  expect(sent.join()).not.toContain('enorme');
  await expectAccessible(page);

  await tabTo(page.getByRole('button', { name: 'horta' }));
  await page.keyboard.press('Enter');
  await tabTo(page.getByRole('application', { name: 'Ponto de foco' }));
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowUp']) await page.keyboard.press(key);
  await expect(page.getByText('A 60% da esquerda e 45% do topo')).toBeAttached();
  await expectAccessible(page);
  await page.getByLabel('Descrição em português').fill('Canteiro de alface');
  await page.keyboard.press('Enter');

  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.getByLabel('Buscar').fill('alface');
  await expect(page.locator('.tiles li')).toHaveText(['Canteiro de alface']);
  await press(page, 'Canteiro de alface');
  await expect(page.getByText('A 60% da esquerda e 45% do topo')).toBeAttached();
  await press(page, 'Excluir');
  await press(topDialog(page), 'Excluir');
  await expect(page.getByText('Não há nada')).toBeVisible();

  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.getByLabel('Buscar').fill('lousa');
  await press(page, 'Uma lousa');
  await expect(page.getByRole('link', { name: /^Curso: .*Figma/ })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Excluir' })).toHaveCount(0);
});

const POST = '/content/posts/ux-versus-ui';
const draftOf = async (path) => (await school.admin('br', path)).json().data;
const bodyOf = async () => (await draftOf(POST)).versions.br.body;
const UPLOADED = /\/uploads\/[\w-]+\.png/g;

async function openPost(page) {
  await school.admin('br', `${POST}/draft`, { method: 'DELETE' });
  await join(page, 'editor', school);
  await page.goto(school.url('br', `/admin#${POST.slice(1)}`));
  const text = page.getByRole('textbox', { name: /^Texto \(Portugu/ });
  await text.click();
  return text;
}

const paste = (text, flavours, bytes) =>
  text.evaluate(
    (element, [flavours, bytes]) => {
      const clipboardData = new DataTransfer();
      for (const [type, data] of Object.entries(flavours)) clipboardData.setData(type, data);
      if (bytes)
        clipboardData.items.add(new File([Uint8Array.from(bytes)], 'tela.png', { type: 'image/png' }));
      element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
    },
    [flavours, bytes && [...bytes]],
  );

test('a paste from Word or Google Docs keeps its structure and its pictures', async ({ page }) => {
  const text = await openPost(page);
  const picture = await canvas(300, 200, 'orange').png().toBuffer();
  const pasted = async () =>
    (await bodyOf()).replace(UPLOADED, 'FILE').replace(/ +\|/g, ' |').replace(/-{3,}/g, '-');

  await page.keyboard.press('Control+a');
  await paste(text, fromWord(picture), await canvas(9, 9).png().toBuffer());
  await expect.poll(pasted).toBe(RECIPE);
  await expect(text.locator('.thumbnail img')).toBeVisible();
  await expectAccessible(page);

  await page.keyboard.press('Control+a');
  await page.keyboard.press('Delete');
  await expect.poll(bodyOf).toBeFalsy();
  await paste(text, fromGoogleDocs(picture));
  await expect.poll(async () => (await bodyOf()) && pasted()).toBe(RECIPE);
  await expect(page.getByText('Uma imagem não veio com o texto')).toBeVisible();

  await page.keyboard.press('Control+a');
  await paste(text, {}, picture);
  await expect.poll(pasted).toBe('![](FILE)');
});

test('a text is formatted by keyboard, and what is typed stays text', async ({ page }) => {
  const text = await openPost(page);
  const toolbar = page.getByRole('toolbar', { name: /Texto \(Portugu/ });
  await page.keyboard.press('Control+a');
  await page.keyboard.type('<script>alert(1)</script>');
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect(toolbar.getByRole('button', { name: 'Subtítulo' })).toHaveAttribute('aria-pressed', 'true');
  await expect(text).toBeFocused();
  await page.keyboard.press('Enter');

  await press(toolbar, 'Link');
  await page.keyboard.type('javascript:alert(1)\n');
  await expect(topDialog(page).getByText('Digite um endereço')).toBeVisible();
  await page.getByLabel('Endereço ou e-mail').fill('escola.example/cursos');
  await page.keyboard.press('Enter');
  await expect(text).toBeFocused();
  await page.keyboard.press('Enter');

  await press(toolbar, 'Vídeo');
  await expectAccessible(page);
  await page.keyboard.type('youtu.be/AAAAAAAAAAA\n');
  await expect
    .poll(bodyOf)
    .toBe(
      [
        '### &lt;script&gt;alert(1)&lt;/script&gt;',
        '[escola.example/cursos](https://escola.example/cursos)',
        '<iframe src="https://youtu.be/AAAAAAAAAAA"></iframe>',
      ].join('\n\n'),
    );

  await press(toolbar, 'Tabela');
  for (let cell = 0; cell < 9; cell++) await page.keyboard.press('Tab');
  await expect(text).not.toBeFocused();
});

test('opening a text changes nothing, and a colleague’s edit leaves the cursor alone', async ({ page }) => {
  const text = await openPost(page);
  await page.keyboard.press('Control+End');
  await page.getByRole('textbox', { name: /^Título \(Portugu/ }).fill('Outro título');
  await expect.poll(async () => (await draftOf(POST)).draft).not.toBeNull();
  expect(await bodyOf()).toBe((await draftOf(POST)).published.br.body);

  await text.locator('p').first().click();
  await page.keyboard.type('Q1');
  await expect.poll(bodyOf).toContain('Q1');
  const { versions } = await draftOf(POST);
  const theirs = `Antes.\n\n${versions.br.body}\n\n<details><summary>Depois</summary></details>`;
  const json = { base: versions, versions: { ...versions, br: { ...versions.br, body: theirs } } };
  await school.admin('br', `${POST}/draft`, { method: 'PUT', json });
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(text).toContainText(/^Antes.*Trecho com formatação especial.*Depois/s);
  await page.keyboard.type('Q2');
  await expect.poll(bodyOf).toBe(theirs.replace('Q1', 'Q1Q2'));
});

test('a cover is uploaded from its field, and given its focal point there', async ({ page }) => {
  await openPost(page);
  await page.getByRole('button', { name: /^Trocar: Capa/ }).click();
  await page
    .locator('[type=file]')
    .setInputFiles(fileOf('Feira.png', await canvas(800, 400).png().toBuffer()));
  await expect.poll(async () => (await draftOf(POST)).versions.br.cover).toMatch(/^\/uploads\/feira-/);
  await expect(page.getByRole('button', { name: /^Trocar: Capa/ })).toBeFocused();

  await page.getByRole('button', { name: /^Descrição e foco: Capa/ }).click();
  const photo = page.getByRole('application');
  await expect(photo.locator('img')).toHaveJSProperty('naturalWidth', 800);
  const { width, height } = await photo.boundingBox();
  await photo.click({ position: { x: width / 4, y: height / 2 } });
  await press(page, 'Salvar');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  const { cover } = (await draftOf(POST)).versions.br;
  const { notes } = await draftOf(`/library/file?file=${cover}`);
  expect(notes.versions.br.focus).toEqual({ x: '25', y: expect.stringMatching(/^(49|50)$/) });
});

test('a heading’s line takes emphasis, and no second line', async ({ page }) => {
  await join(page, 'editor', school);
  await page.goto(school.url('br', '/admin#content/pages/home'));
  await page.getByText('Seu caminho em quatro passos').first().click();
  await page.locator('summary', { hasText: 'Monte um' }).click();
  const line = page.locator('[aria-multiline=false]', { hasText: 'Monte um' });
  await line.click();
  await page.keyboard.press('End');
  await page.keyboard.press('Control+i');
  await page.keyboard.type(' seu\n');
  await paste(line, { 'text/html': '<h1>hoje</h1><ul><li>mesmo</li></ul>' });
  await expect
    .poll(async () => JSON.stringify((await draftOf('/content/pages/home')).versions.br))
    .toMatch(/"Monte um \*portfólio\* seu ?hoje mesmo"/);
});
