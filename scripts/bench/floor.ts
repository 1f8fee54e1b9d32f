import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { brotliCompressSync } from 'node:zlib';
import sharp from 'sharp';

const HERO_BYTES = 40_000;

/** Noise does not compress, so the quality can be raised until the file has the wanted weight. */
async function heroImage(): Promise<Buffer> {
  const raw = { width: 400, height: 310, channels: 3 } as const;
  const noise = sharp(randomBytes(raw.width * raw.height * raw.channels), { raw }).blur(0.8);
  for (let quality = 1; ; quality++) {
    const image = await noise.clone().webp({ quality }).toBuffer();
    if (image.length >= HERO_BYTES || quality === 100) return image;
  }
}

function floorHtml(): string {
  const cards = Array.from(
    { length: 24 },
    (_, index) =>
      `<li><a href="/${index}"><h2>Course ${index + 1}</h2></a><p>6 months, 12 instalments</p></li>`,
  );
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Floor</title>
<link rel="icon" href="data:,"><style>body{font-family:sans-serif}img{width:100%;height:auto}li{padding:1rem}label{display:block}</style>
<h1>The floor</h1><img src="/hero.webp" width="400" height="310" alt="" fetchpriority="high"><ul>${cards.join('')}</ul>
<form method="post"><label>Name <input name="name"></label><label>E-mail <input name="email"></label><label>Phone <input name="phone"></label><button>Send</button></form></html>`;
}

/** The least that a page of this kind can be: bare HTML with a 40 KB hero, 24 cards and a form. */
export async function serveFloor(): Promise<Server> {
  const [hero, html] = [await heroImage(), brotliCompressSync(floorHtml())];
  const server = createServer((request, response) => {
    if (request.url === '/hero.webp') response.writeHead(200, { 'Content-Type': 'image/webp' }).end(hero);
    else response.writeHead(200, { 'Content-Type': 'text/html', 'Content-Encoding': 'br' }).end(html);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}
