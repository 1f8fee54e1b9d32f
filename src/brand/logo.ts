interface Size {
  width: number;
  height: number;
}

const WIDE_FROM = 1.6;

/** A wide logo is taken to spell the school's name, so it stands in its place. */
export function isWide({ width, height }: Size): boolean {
  return width / height >= WIDE_FROM;
}

/** The greatest width at which a logo fits a box. */
export function widthIn(box: Size, { width, height }: Size): number {
  return Math.max(1, Math.round(Math.min(box.width, (box.height * width) / height)));
}

/** The picture for a browser's tab and a home screen. A school has an `icon` wherever its logo will not do. */
export function iconIn<Picture>(school: { icon?: Picture; logo?: Picture; shareImage: Picture }): Picture {
  return school.icon ?? school.logo ?? school.shareImage;
}
