import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseSiteUrl, previewTags, SCREENSHOTS } from '../../build/link-preview';

const tag = (site, property) =>
  previewTags(parseSiteUrl(site)).find(({ attrs }) => attrs.property === property).attrs.content;

test("the preview picture's address is whole once the site's is known", () => {
  expect(tag('https://example.org/arcade', 'og:image')).toBe('https://example.org/arcade/pictures/preview.png');
  expect(tag('', 'og:image')).toBe('pictures/preview.png');
});

test.each(['example.org', 'ftp://example.org/', 'https://example.org/?a'])('%s is no address for the site', (text) => {
  expect(() => parseSiteUrl(text)).toThrow(/SITE_URL must be/);
});

test('every picture is there, at the size that is stated for it', () => {
  const preview = { src: tag('', 'og:image'), sizes: `${tag('', 'og:image:width')}x${tag('', 'og:image:height')}` };
  for (const { src, sizes } of [preview, ...SCREENSHOTS]) {
    const png = readFileSync(`public/${src}`);
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});
