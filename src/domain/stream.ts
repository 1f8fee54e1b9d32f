/** How a page plays a stream. */
export interface Player {
  tag: 'iframe' | 'video';
  src: string;
}

const YOUTUBE =
  /^https?:\/\/(?:youtu\.be\/|(?:www\.|m\.)?youtube\.com\/(?:live\/|shorts\/|embed\/(?!videoseries)|watch\?(?:.*&)?v=))([\w-]{11})(?![\w-])/;
const VIMEO_PLAYER = /^https?:\/\/player\.vimeo\.com\/video\/(\d+)(?:\?(?:.*&)?h=([\da-f]+))?.*/;
const VIMEO = /^https?:\/\/(?:www\.)?vimeo\.com\/(event\/)?(\d+)(?:\/([\da-f]+))?\/?(?:[?#]|$)/;

/** Undefined for a service that may refuse to be framed, such as a meeting room: it opens in a tab. */
export function playerOf(address: string, framedOrigins: readonly string[]): Player | undefined {
  const [, youtubeId] = YOUTUBE.exec(address) ?? [];
  if (youtubeId)
    return { tag: 'iframe', src: `https://www.youtube-nocookie.com/embed/${youtubeId}?autoplay=1` };

  const [, isEvent, id, unlisted] =
    VIMEO.exec(address.replace(VIMEO_PLAYER, 'https://vimeo.com/$1/$2')) ?? [];
  if (isEvent)
    return { tag: 'iframe', src: `https://vimeo.com/event/${id}/embed${unlisted ? `/${unlisted}` : ''}` };
  if (id)
    return {
      tag: 'iframe',
      src: `https://player.vimeo.com/video/${id}?autoplay=1${unlisted ? `&h=${unlisted}` : ''}`,
    };

  const { origin, pathname } = new URL(address);
  if (pathname.endsWith('.m3u8')) return { tag: 'video', src: address };
  return framedOrigins.includes(origin) ? { tag: 'iframe', src: address } : undefined;
}
