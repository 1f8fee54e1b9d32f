/**
 * One file holds every mark. Inline, they would lengthen every page. As a file each, they would
 * take the connections and the main thread just as the lead form above the footer needs them.
 */
export const BRAND_MARKS_PATH = '/brand-marks.svg';

export const BRAND_NAMES = {
  instagram: 'Instagram',
  facebook: 'Facebook',
  youtube: 'YouTube',
  linkedin: 'LinkedIn',
  tiktok: 'TikTok',
  whatsapp: 'WhatsApp',
  visa: 'Visa',
  mastercard: 'Mastercard',
};

export type Brand = keyof typeof BRAND_NAMES;
