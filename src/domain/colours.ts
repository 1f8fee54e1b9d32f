const CHANNEL_WEIGHTS = [0.2126, 0.7152, 0.0722];

/** The luminance at which black and white contrast equally, at 4.58 to 1. */
const MIDDLE_LUMINANCE = 0.179;

/** Black or white, whichever reads better on a #RGB or #RRGGBB background. */
export function textColourOn(background: string): string {
  const hex = background.length === 4 ? background.replace(/\w/g, '$&$&') : background;
  const luminance = CHANNEL_WEIGHTS.reduce((sum, weight, index) => {
    const channel = parseInt(hex.slice(1 + 2 * index, 3 + 2 * index), 16) / 255;
    return sum + weight * (channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4);
  }, 0);
  return luminance > MIDDLE_LUMINANCE ? '#000' : '#FFF';
}
