import sharp from 'sharp';

export const canvas = (width, height, background = 'teal') =>
  sharp({ create: { width, height, channels: 3, background } });

/** Gives the name by which an entry uses the file. */
export async function upload(school, body, name = 'foto.jpg', place = 'pictures') {
  const reply = await school.admin('br', `/library/${place}?name=${encodeURIComponent(name)}`, { body });
  if (reply.status !== 201) throw new Error(reply.text);
  return reply.json().data.file;
}
