import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';

export function isCompressible(type: string): boolean {
  return /^text\/|json|xml|javascript/.test(type);
}

/**
 * The best level takes thirty times as long for a tenth fewer bytes. Scripts and drawings get it,
 * since releases share them; pages and data, which change with every edit, do not.
 */
export function brotli(content: Uint8Array, type: string): Promise<Buffer> {
  const quality = /javascript|svg/.test(type) ? 11 : 5;
  return promisify(brotliCompress)(content, { params: { [constants.BROTLI_PARAM_QUALITY]: quality } });
}

export function gzipped(content: Uint8Array): Promise<Buffer> {
  return promisify(gzip)(content);
}
