import type { APIRoute } from 'astro';
import facebook from 'simple-icons/icons/facebook.svg?raw';
import instagram from 'simple-icons/icons/instagram.svg?raw';
import mastercard from 'simple-icons/icons/mastercard.svg?raw';
import tiktok from 'simple-icons/icons/tiktok.svg?raw';
import visa from 'simple-icons/icons/visa.svg?raw';
import whatsapp from 'simple-icons/icons/whatsapp.svg?raw';
import youtube from 'simple-icons/icons/youtube.svg?raw';
import type { Brand } from '#src/components/ui/brands.ts';
import linkedin from '#src/components/ui/linkedin.svg?raw';

const SIZE = 24;
const MARKS: Record<Brand, string> = {
  instagram,
  facebook,
  youtube,
  linkedin,
  tiktok,
  whatsapp,
  visa,
  mastercard,
};

/** The marks side by side, each with a view that an address's fragment selects. */
export const GET: APIRoute = () => {
  const marks = Object.entries(MARKS).map(([brand, mark], index) => {
    const x = index * 2 * SIZE;
    const view = `<view id="${brand}" viewBox="${x} 0 ${SIZE} ${SIZE}"/>`;
    return `${view}<svg x="${x}" width="${SIZE}" height="${SIZE}">${mark}</svg>`;
  });
  const sheet = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${SIZE} ${SIZE}">${marks.join('')}</svg>`;
  return new Response(sheet, { headers: { 'Content-Type': 'image/svg+xml' } });
};
