import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { brotliCompressSync } from 'node:zlib';
import sharp from 'sharp';

const HERO_BYTES = 40_000;
const ANSWER_SCRIPT = `<output></output><script>
onsubmit = (event) => { event.preventDefault(); document.querySelector('output').value = 'Enter your name'; };
</script>`;

export interface Floor extends Disposable {
  url: string;
  /** The same page, with the least script that can answer a tap on its button. */
  answeringUrl: string;
}

/** Noise does not compress, so the quality can be raised until the file has the wanted weight. */
async function heroImage(): Promise<Buffer> {
  const raw = { width: 400, height: 310, channels: 3 } as const;
  const noise = sharp(randomBytes(raw.width * raw.height * raw.channels), { raw }).blur(0.8);
  for (let quality = 1; ; quality++) {
    const image = await noise.clone().webp({ quality }).toBuffer();
    if (image.length >= HERO_BYTES || quality === 100) return image;
  }
}

function floorHtml(ending = ''): string {
  const cards = Array.from(
    { length: 24 },
    (_, index) =>
      `<li><a href="/${index}"><h2>Course ${index + 1}</h2></a><p>6 months, 12 instalments</p></li>`,
  );
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Floor</title><meta name="description" content="The floor">
<link rel="icon" href="data:,"><style>body{font-family:sans-serif}img{width:100%;height:auto}li{padding:1rem}label{display:block}</style>
<main><h1>The floor</h1><img src="/hero.webp" width="400" height="310" alt="" fetchpriority="high"><ul>${cards.join('')}</ul>
<form method="post"><label>Name <input name="name"></label><label>E-mail <input name="email"></label><label>Phone <input name="phone"></label><button>Send</button></form></main>${ending}</html>`;
}

/** The least that a page of this kind can be: bare HTML with a 40 KB hero, 24 cards and a form. */
export async function serveFloor(): Promise<Floor> {
  const hero = await heroImage();
  const [bare, answering] = [brotliCompressSync(floorHtml()), brotliCompressSync(floorHtml(ANSWER_SCRIPT))];
  const server = createServer(({ url }, response) => {
    const page = { 'Content-Type': 'text/html', 'Content-Encoding': 'br' };
    if (url === '/hero.webp') response.writeHead(200, { 'Content-Type': 'image/webp' }).end(hero);
    else if (url === '/') response.writeHead(200, page).end(bare);
    else if (url === '/answering') response.writeHead(200, page).end(answering);
    else response.writeHead(404).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://floor.localhost:${(server.address() as AddressInfo).port}/`;
  return { url, answeringUrl: `${url}answering`, [Symbol.dispose]: () => void server.close() };
}
