import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { extraLicences } from './build/extra-licences.ts';
import { linkPreview, parseSiteUrl, SCREENSHOTS } from './build/link-preview.ts';
import { pageHead } from './build/page-head.ts';
import { smallPhaser } from './build/small-phaser.ts';
import { subsetFont } from './build/subset-font.ts';
import { systemNotes } from './build/system-notes.ts';
import { withoutLooks } from './build/without-looks.ts';

const site = parseSiteUrl(process.env.SITE_URL);

export default defineConfig({
  // Every address is relative, so the site runs from any subfolder.
  base: './',
  plugins: [
    smallPhaser(),
    subsetFont(),
    systemNotes(),
    pageHead(),
    linkPreview(site),
    extraLicences(),
    VitePWA({
      // src/platform/offline.ts registers the worker, and decides when an update takes over.
      injectRegister: false,
      registerType: 'prompt',
      workbox: {
        globPatterns: ['**/*.{html,js,css,woff2,svg,png}'],
        globIgnores: ['pictures/**'],
        ignoreURLParametersMatching: [/.*/],
        navigateFallback: null,
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        importScripts: ['sw-links.js'],
      },
      manifest: {
        // Read against the origin, not the folder. This is the id that an install got when the manifest had none.
        id: site?.pathname ?? './',
        name: 'Freefall Arcade',
        short_name: 'Freefall',
        description: 'Three text-art games for the browser and the keyboard.',
        theme_color: '#06121a',
        background_color: '#06121a',
        screenshots: [...SCREENSHOTS],
        icons: [192, 512].map((size) => ({
          src: `icon-${size}.png`,
          sizes: `${size}x${size}`,
          type: 'image/png',
          purpose: 'any maskable',
        })),
      },
    }),
  ],
  worker: { format: 'es', plugins: () => [withoutLooks()] },
  build: {
    license: { fileName: 'licences/libraries.md' },
    // The HTML preloads what an address needs. Vite's own lists would add 1.4 kB to the menu's script.
    modulePreload: false,
    // Phaser is one chunk on purpose. The real limits are in tests/browser/size.spec.ts.
    chunkSizeWarningLimit: 800,
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: 'menu', tags: ['$initial'] },
            { name: 'phaser', test: /node_modules[\\/](phaser|eventemitter3)[\\/]/ },
            // Every game needs nearly all of these, and one request is quicker than twenty.
            { name: 'engine', test: /src[\\/](systems|components|scenes)[\\/](?!party)/ },
            { name: 'storage', test: /src[\\/]app[\\/]wiring[\\/]storage\.ts$/ },
            { name: 'play', test: /src[\\/]app[\\/]wiring[\\/]game-screens\.ts$/ },
            // The same goes for every link.
            {
              name: 'codes',
              test: /src[\\/](runs[\\/]codes[\\/]|platform[\\/]slices|page[\\/]sharing[\\/]receive-level)/,
            },
            // A game's other modes use most of what its first does.
            { debugName: 'rules', name: (id) => /games[\\/]([\w-]+)[\\/]classic\.ts$/.exec(id)?.[1] ?? null },
          ],
        },
      },
    },
  },
});
