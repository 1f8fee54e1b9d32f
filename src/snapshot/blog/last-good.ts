import { readFile } from 'node:fs/promises';
import { snapshotSchema } from '../schema.ts';
import { snapshotFile } from '../store.ts';
import type { Post } from './schemas.ts';

/** Only the posts are read, so that they outlive a change to any other part of the snapshot's form. */
export async function lastGoodPosts(folder: string): Promise<Post[]> {
  try {
    const earlier: unknown = JSON.parse(await readFile(snapshotFile(folder), 'utf8'));
    return snapshotSchema.pick({ posts: true }).parse(earlier).posts;
  } catch {
    return [];
  }
}

export function filesOf(post: Post): string[] {
  const pictures = 'slug' in post ? [post.cover, post.shareCard, ...post.pictures] : [post.cover];
  return pictures.flatMap((picture) => picture?.file ?? []);
}
