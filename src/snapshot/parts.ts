/** What several kinds of snapshot content are made of. */
import { z } from 'zod';

const text = z.string();

export const pictureSchema = z.object({ file: text, width: z.int(), height: z.int() });
export const videoSchema = z.union([z.object({ file: text }), z.object({ page: text })]);
export const teacherSchema = z.object({ name: text, role: text, bio: text, photo: pictureSchema.optional() });
