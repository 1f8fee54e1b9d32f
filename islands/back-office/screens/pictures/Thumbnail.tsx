import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import pdfIcon from 'lucide-static/icons/file-text.svg?raw';
import videoIcon from 'lucide-static/icons/film.svg?raw';
import fontIcon from 'lucide-static/icons/type.svg?raw';
import type { ReactNode } from 'react';
import { libraryCalls, type Thumbnail as Drawn, type THUMBNAIL_WIDTHS } from '#src/contracts/library.ts';
import type { FileKind } from '#src/domain/uploads.ts';
import { ask } from '../../api.ts';
import { Icon } from '../../parts/display.tsx';
import { library as t } from '../../words.ts';

type Size = keyof typeof THUMBNAIL_WIDTHS;

/** A picture is no one's personal data, so it may outlive its screen. */
const KEPT_MS = 5 * 60_000;

const isOwn = (file: string): boolean => /^\/[^/]/.test(file);

export function useThumbnail(file: string, size: Size, isPicture = true): UseQueryResult<Drawn> {
  return useQuery({
    queryKey: ['thumbnail', file, size],
    queryFn: async ({ signal }) =>
      (await ask(libraryCalls.thumbnail, { query: { file, size } }, { signal })).data,
    enabled: isPicture && isOwn(file),
    staleTime: KEPT_MS,
    gcTime: KEPT_MS,
  });
}

/** A picture in small, or the sign of another kind of file. The words beside it name it. */
export function Thumbnail({
  file,
  kind,
  size = 'small',
}: {
  file: string;
  kind: FileKind;
  size?: Size;
}): ReactNode {
  const { data, isError } = useThumbnail(file, size, kind === 'picture');
  return (
    <span className="thumbnail">
      {kind !== 'picture' && <Icon svg={{ pdf: pdfIcon, video: videoIcon, font: fontIcon }[kind]} />}
      {data && <img src={data.src} alt="" data-fills={data.fillsFrame} />}
      {isError && t.noThumbnail}
      {kind === 'picture' && file && !isOwn(file) && t.outside}
    </span>
  );
}
