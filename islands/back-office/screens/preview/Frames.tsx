import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import {
  PREVIEW_SANDBOX,
  type BlockNews,
  type EditedBlocks,
  type PreviewPlace,
} from '#src/contracts/preview.ts';
import { Caution } from '../../parts/display.tsx';
import { preview as t } from '../../words.ts';

interface Props {
  /** Of the entry's own page. */
  address: string;
  /** Each new value draws the page again. */
  version: number;
  /** The screen to imitate, in CSS pixels. */
  width: number;
  /** The block that is open in the form, or -1. Undefined if the page's blocks are not the form's. */
  openBlock: number | undefined;
  /** Whether `version` has all that was typed. */
  isCurrent: boolean;
  onPick: (block: number) => void;
}

interface Frame extends PreviewPlace {
  version: number;
  entryAddress: string;
}

/** An address less its link, which differs with the date. */
const pageOf = (address: string): string => address.replace(/^(\/[^/]+){2}/, '');
const linkOf = (address: string): string => address.slice(0, address.length - pageOf(address).length);

function isPlace(data: unknown): data is PreviewPlace {
  const { address, scrollY } = Object(data) as Partial<PreviewPlace>;
  return typeof address === 'string' && typeof scrollY === 'number';
}

/** Of the frame in sight. */
function windowIn(stage: HTMLElement | null): Window | null | undefined {
  return stage?.querySelector<HTMLIFrameElement>('iframe:not([inert])')?.contentWindow;
}

/** Whoever has followed a link stays on that page, for as long as it is the same preview. */
function nextFrame(last: Frame, place: PreviewPlace, address: string, version: number): Frame {
  const isSameLink = linkOf(address) === linkOf(place.address);
  const isFollowed =
    isSameLink && (place.isFollowed || last.isFollowed) && place.address !== last.entryAddress;
  const scrollY = isSameLink || pageOf(address) === pageOf(place.address) ? place.scrollY : 0;
  return {
    version,
    entryAddress: address,
    address: isFollowed ? place.address : address,
    scrollY,
    isFollowed,
  };
}

/** The page, scaled to fit. A new draft loads behind the last one and then takes its place, so nothing flashes. */
export function Frames({ address, version, width, openBlock, isCurrent, onPick }: Props): ReactNode {
  const [shown, setShown] = useState<Frame>({
    address,
    entryAddress: address,
    version,
    scrollY: 0,
    isFollowed: false,
  });
  const [loading, setLoading] = useState<Frame>();
  const [room, setRoom] = useState({ width, height: 0 });
  const stage = useRef<HTMLDivElement>(null);
  const place = useRef<PreviewPlace>(shown);
  const [lacksOpen, setLacksOpen] = useState(false);
  const [loads, setLoads] = useState(0);

  const hear = useEffectEvent((news: BlockNews) => {
    if ('lacksOpen' in news) setLacksOpen(news.lacksOpen === true);
    else if (Number.isInteger(news.clicked)) onPick(news.clicked);
  });
  const path = pageOf(shown.entryAddress);
  useEffect(() => {
    // A frame with no origin can only be addressed as any.
    if (openBlock !== undefined)
      windowIn(stage.current)?.postMessage({ path, open: openBlock } satisfies EditedBlocks, '*');
  }, [path, openBlock, loads]);

  useEffect(() => {
    const watcher = new ResizeObserver(([entry]) => entry && setRoom(entry.contentRect));
    if (stage.current) watcher.observe(stage.current);
    const follow = ({ source, data }: MessageEvent<unknown>): void => {
      if (source !== windowIn(stage.current)) return;
      if (isPlace(data)) place.current = data;
      else hear(Object(data) as BlockNews);
    };
    addEventListener('message', follow);
    return () => {
      watcher.disconnect();
      removeEventListener('message', follow);
    };
  }, []);

  // One at a time, or someone who keeps typing on a slow network would never see a page arrive.
  useEffect(() => {
    if (!loading && version !== shown.version) setLoading(nextFrame(shown, place.current, address, version));
  }, [address, version, shown, loading]);

  function onLoad(frame: Frame): void {
    setLoads((count) => count + 1);
    if (frame !== loading) return;
    setLacksOpen(false);
    place.current = frame;
    setShown(frame);
    setLoading(undefined);
  }

  const scale = Math.min(1, room.width / width) || 1;
  return (
    <div ref={stage} className="preview-stage" aria-busy={Boolean(loading)}>
      {[shown, ...(loading ? [loading] : [])].map((frame) => (
        <iframe
          key={frame.version}
          title={t.preview}
          src={frame.address}
          name={String(frame.scrollY)}
          sandbox={PREVIEW_SANDBOX}
          inert={frame === loading}
          style={{ width, height: room.height / scale, scale, marginLeft: -width / 2 }}
          onLoad={() => onLoad(frame)}
        />
      ))}
      <div role="status" className="absolute inset-x-2 bottom-2 *:shadow-lg">
        <Caution>{lacksOpen && isCurrent && version === shown.version && t.lacksBlock}</Caution>
      </div>
    </div>
  );
}
