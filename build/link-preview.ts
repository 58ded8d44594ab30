import type { HtmlTagDescriptor, Plugin } from 'vite';

const PREVIEW = { src: 'pictures/preview.png', width: 1200, height: 630 };

/** For the manifest. `npm run capture` makes them, and the preview. */
export const SCREENSHOTS = [
  { src: 'pictures/wide.png', sizes: '1280x720', type: 'image/png', form_factor: 'wide', label: 'A race' },
  { src: 'pictures/narrow.png', sizes: '780x1688', type: 'image/png', form_factor: 'narrow', label: 'A challenge' },
] as const;

/** The folder that the site is published in, from the build setting SITE_URL. Null if it isn't set. */
export function parseSiteUrl(text: string | undefined): URL | null {
  if (!text) return null;
  if (!/^https?:\/\/[^?#]+$/.test(text) || !URL.canParse(text)) {
    throw new Error(`SITE_URL must be a folder's address, such as https://example.org/arcade/, not "${text}".`);
  }
  return new URL(text.endsWith('/') ? text : `${text}/`);
}

/**
 * The Open Graph tags by which a chat shows a link. Most chats fetch only a picture whose address is whole.
 * There is no `og:url`: some would send the reader there, and so drop the challenge after the link's `#`.
 */
export function previewTags(site: URL | null): HtmlTagDescriptor[] {
  const properties = {
    'og:type': 'website',
    'og:title': 'Freefall Arcade',
    'og:description': "Race your friends' ghosts. The whole leaderboard is in the link.",
    'og:image': site ? new URL(PREVIEW.src, site).href : PREVIEW.src,
    'og:image:width': String(PREVIEW.width),
    'og:image:height': String(PREVIEW.height),
    'og:image:alt': 'A boxed dog and the named ghosts of friends jump through a factory drawn in text.',
  };
  const attributes = Object.entries(properties).map(([property, content]) => ({ property, content }));
  return [...attributes, { name: 'twitter:card', content: 'summary_large_image' }].map((attrs) => ({
    tag: 'meta',
    attrs,
    injectTo: 'head',
  }));
}

export function linkPreview(site: URL | null): Plugin {
  return { name: 'link-preview', transformIndexHtml: () => previewTags(site) };
}
