import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';

export function isCompressible(type: string): boolean {
  return /^text\/|json|xml|javascript/.test(type);
}

/** Within a kilobyte of a page's budget. */
const HEAVY_PAGE_BYTES = 24_000;

function brotliAt(content: Uint8Array, quality: number): Promise<Buffer> {
  return promisify(brotliCompress)(content, { params: { [constants.BROTLI_PARAM_QUALITY]: quality } });
}

/**
 * The best level takes thirty times as long for a tenth fewer bytes. Scripts and drawings get it,
 * since releases share them. Of pages and data, which change with every edit, only heavy pages do.
 */
export async function brotli(content: Uint8Array, type: string): Promise<Buffer> {
  if (/javascript|svg/.test(type)) return brotliAt(content, 11);
  const quick = await brotliAt(content, 5);
  return type === 'text/html' && quick.length > HEAVY_PAGE_BYTES ? brotliAt(content, 11) : quick;
}

export function gzipped(content: Uint8Array): Promise<Buffer> {
  return promisify(gzip)(content);
}
