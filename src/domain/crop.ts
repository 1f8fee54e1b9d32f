/** How a photograph fills a frame. The build, the share cards and the back office all crop by this. */
export interface Size {
  width: number;
  height: number;
}

/** What must stay in view, in percent from the left and from the top. */
export interface Focus {
  x: number;
  y: number;
}

export const CENTRE: Focus = { x: 50, y: 50 };

/** Each frame's width over its height. */
export const FRAMES = { card: 8 / 5, hero: 3 / 2, portrait: 1, share: 1200 / 630 };

/** The least size at which a picture covers the frame, and where the frame lies to have the focus in its middle. */
export function covering(picture: Size, frame: Size, focus = CENTRE): Size & { left: number; top: number } {
  const scale = Math.max(frame.width / picture.width, frame.height / picture.height);
  const [width, height] = [Math.round(picture.width * scale), Math.round(picture.height * scale)];
  const offset = (length: number, shown: number, percent: number): number =>
    Math.round(Math.min(Math.max((length * percent) / 100 - shown / 2, 0), length - shown));
  return {
    width,
    height,
    left: offset(width, frame.width, focus.x),
    top: offset(height, frame.height, focus.y),
  };
}

/** Where the focus is in the crop. */
export function focusIn(picture: Size, frame: Size, focus: Focus): Focus {
  const { width, height, left, top } = covering(picture, frame, focus);
  return {
    x: Math.round((width * focus.x - left * 100) / frame.width),
    y: Math.round((height * focus.y - top * 100) / frame.height),
  };
}
