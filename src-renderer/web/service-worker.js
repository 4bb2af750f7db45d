/* global BUILD, self, caches */

// The build puts BUILD above this: the page's HTML and manifest, and the names of its other files. Each of those
// has its hash in its name, so all versions share one cache, and a tab of an older one still finds its own.

const { scope } = self.registration
const cached = () => caches.open(`wumpus-noir ${scope}`)
const wanted = new Set(BUILD.files.map((name) => scope + name))
const keptUrls = async (cache) => (await cache.keys()).map(({ url }) => url)

async function fetchMissing() {
  const cache = await cached()
  const kept = new Set(await keptUrls(cache))
  await cache.addAll([...wanted].filter((url) => !kept.has(url)))
}

/** Only when the tab that is loading this version is the only one, and no newer version is on its way. */
async function dropOldFiles(loadingTab) {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true })
  if (tabs.some(({ id, url }) => id !== loadingTab && url.startsWith(scope))) return
  const cache = await cached()
  const old = (await keptUrls(cache)).filter((url) => !wanted.has(url))
  if (self.registration.installing || self.registration.waiting) return
  await Promise.all(old.map((url) => cache.delete(url)))
}

const answer = (text, type) => new Response(text, { headers: { 'content-type': `${type}; charset=utf-8` } })

async function fromCache(request) {
  const kept = await cached()
    .then((cache) => cache.match(request, { ignoreVary: true }))
    .catch(() => null)
  return kept ?? fetch(request)
}

self.addEventListener('install', (event) => event.waitUntil(fetchMissing()))
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()))
// A tab says when it is between cases.
self.addEventListener('message', () => self.skipWaiting())

self.addEventListener('fetch', (event) => {
  const { request } = event
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return
  const [name] = request.url.slice(scope.length).split(/[?#]/)
  if (name === '' || name === 'index.html') {
    event.respondWith(answer(BUILD.page, 'text/html'))
    event.waitUntil(dropOldFiles(event.resultingClientId))
  } else if (name === 'manifest.webmanifest') {
    event.respondWith(answer(BUILD.manifest, 'application/manifest+json'))
  } else event.respondWith(fromCache(request))
})
