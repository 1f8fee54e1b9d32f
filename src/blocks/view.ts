import type { Link } from '#src/views/navigation.ts';
import type { TimedAttributes, WholeSite } from '#src/views/site.ts';
import type { Block, BlockOf } from './declarations.ts';
import type { Background } from './fields.ts';

/** What the page that holds the blocks tells them. */
export interface Host {
  /** The name that its leads are stored under. */
  form: string;
  thankYouPath?: string | undefined;
  /** The course whose page it is. That page has its own form, at `#lead`, and its own first screen. */
  courseId?: number;
  endDate?: string | undefined;
  /** It has no h1 of its own, so its first hero's title is that. */
  needsTitle?: boolean;
}

/** What a block's data may say to the page. */
export interface Wishes {
  type: Block['type'];
  anchor?: string | undefined;
  background?: Background;
  /** A button with no link of its own may lead here, with these words. */
  call?: string | undefined;
  /** The page needs one of these, however many blocks ask. */
  dialog?: 'course' | 'video' | undefined;
  /** It shows only at these times. */
  when?: TimedAttributes | undefined;
}

/** Makes a block's plain data. Undefined leaves the block out, as when this country lacks its course. */
export type BlockView<Type extends Block['type']> = (
  block: BlockOf<Type>,
  site: WholeSite,
  host: Host,
) => Wishes | undefined;

/** A block's place in its page. */
export interface Frame extends Pick<Wishes, 'type' | 'background' | 'when'> {
  /** In the editor's list, which has the hidden ones too. */
  index: number;
  id: string | undefined;
  isTitle: boolean;
  isFirstForm: boolean;
  /** Its first picture is fetched before anything else. */
  hasPriority: boolean;
  /** The page's first form, offer or registration. */
  call: Link | undefined;
  formHref: string | undefined;
}
