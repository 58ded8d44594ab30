// Part of the service worker. Given a link that is too new for it, the first release's offline copy turns to the
// menu and drops the link from the address. Then it updates and reloads. This sends that reload back to the link.

/** A tab that is idle on the menu takes the update at once. A slower one was being played in, and has moved on. */
const IDLE_MS = 5000;
const LINK = /[?&]game=|#./;

/** By tab. A client's `url` is the address that it was opened at, whatever it has made of it since. */
const openingLinks = new Map();

async function noteOpeningLinks() {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  for (const { id, url } of tabs) if (LINK.test(url)) openingLinks.set(id, url);
}

self.addEventListener('install', (event) => {
  const { active, installing } = self.registration;
  if (!active) return;
  event.waitUntil(noteOpeningLinks());
  const forgetIfWaiting = () => self.registration.waiting && openingLinks.clear();
  installing?.addEventListener('statechange', () => setTimeout(forgetIfWaiting, IDLE_MS), { once: true });
});

self.addEventListener('fetch', (event) => {
  const { request, clientId } = event;
  const link = openingLinks.get(clientId);
  if (!link || request.mode !== 'navigate') return;
  const isReloadOfMenu = request.url === request.referrer && !LINK.test(request.url);
  if (isReloadOfMenu) event.respondWith(Response.redirect(link));
});
