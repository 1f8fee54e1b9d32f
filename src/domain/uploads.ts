/** What editors may upload. The browser and the server hold a file to the same limits. */
export const MEGABYTE = 1024 * 1024;

export const UPLOADS = {
  picture: { megabytes: 20, extensions: ['jpg', 'jpeg', 'png', 'webp', 'avif', 'gif', 'svg'] },
  video: { megabytes: 50, extensions: ['mp4', 'webm'] },
  pdf: { megabytes: 20, extensions: ['pdf'] },
  font: { megabytes: 5, extensions: ['woff2', 'woff', 'ttf', 'otf'] },
};
export type FileKind = keyof typeof UPLOADS;
export const FILE_KINDS = Object.keys(UPLOADS) as FileKind[];

export function isFileKind(type: string): type is FileKind {
  return Object.hasOwn(UPLOADS, type);
}

/** All the frames of an animation count. */
export const MAX_MEGAPIXELS = 60;
export const MAX_DRAWING_MEGABYTES = 1;

const UPLOADED = /^\/uploads\/([a-z\d-]+)-([\da-f]{10})\.[a-z\d]+$/;

/** What the server puts in an upload's name: the words that it came with, and the hash of its bytes. */
export function uploadNamed(file: string): { words: string; hash: string } | undefined {
  const [, words, hash] = UPLOADED.exec(file) ?? [];
  return words && hash ? { words, hash } : undefined;
}

export function kindOfFile(file: string): FileKind | undefined {
  const extension = file.slice(file.lastIndexOf('.') + 1).toLowerCase();
  return FILE_KINDS.find((kind) => UPLOADS[kind].extensions.includes(extension));
}

/** `/uploads/turma-de-marco-0a1b2c3d4e.jpg` gives "turma de marco". */
export function wordsOfFile(file: string): string {
  const name = uploadNamed(file)?.words ?? file.replace(/^.*\/|\.\w+$/g, '');
  return name.replace(/[-_]+/g, ' ');
}
