/** A seasonal skin for the catalogue, as a CMS sends it. */
export interface BrandingReply {
  id: number;
  title: string;
  text?: string;
  backgroundColor?: string;
  image?: { url: string };
  link?: string;
  linkLabel?: string;
}
