/** How the editor shows what it does not play or edit. None of it loads anything from another site. */
import { NodeViewWrapper, ReactNodeViewRenderer, type ReactNodeViewProps } from '@tiptap/react';
import videoIcon from 'lucide-static/icons/film.svg?raw';
import keptIcon from 'lucide-static/icons/lock.svg?raw';
import { marked } from 'marked';
import type { ReactNode } from 'react';
import { Icon } from '../../parts/display.tsx';
import { richText as t } from '../../words.ts';
import { nameOfFile } from '../pictures/FileField.tsx';
import { Thumbnail } from '../pictures/Thumbnail.tsx';
import { wordsIn } from './markdown.ts';
import type { NodeViews } from './schema.ts';

/** Markdown writes a space in a file's name as %20. */
export function fileAt(src: unknown): string {
  try {
    return decodeURIComponent(String(src));
  } catch {
    return String(src);
  }
}

function Picture({ node: { attrs } }: ReactNodeViewProps): ReactNode {
  const file = fileAt(attrs.src);
  return (
    <NodeViewWrapper as="span" role="img" aria-label={String(attrs.alt || nameOfFile(file))} data-drag-handle>
      <Thumbnail file={file} kind="picture" size="large" />
    </NodeViewWrapper>
  );
}

function Video({ node: { attrs } }: ReactNodeViewProps): ReactNode {
  return (
    <NodeViewWrapper className="embedded" data-drag-handle>
      <Icon svg={videoIcon} />
      <span className="truncate">
        <b>{t.video}:</b> {String(attrs.title ?? nameOfFile(fileAt(attrs.src)))}
      </span>
    </NodeViewWrapper>
  );
}

function Kept({ node: { attrs } }: ReactNodeViewProps): ReactNode {
  const words = wordsIn(marked.parse(String(attrs.source), { async: false }));
  return (
    <NodeViewWrapper className="embedded" data-drag-handle>
      <Icon svg={keptIcon} />
      <span className="text-muted">{t.kept}</span>
      {words && <span className="col-start-2 line-clamp-3">{words}</span>}
    </NodeViewWrapper>
  );
}

export const NODE_VIEWS: NodeViews = {
  image: ReactNodeViewRenderer(Picture),
  video: ReactNodeViewRenderer(Video),
  kept: ReactNodeViewRenderer(Kept),
};
