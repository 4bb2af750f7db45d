import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Plugin } from 'vite'

const read = (path: string) => readFileSync(resolve(import.meta.dirname, path))

const NIGHT = '#0a0b0d'
const MANIFEST = 'manifest.webmanifest'

/** Adds the manifest for the home screen, and the service worker with the list of all that it keeps. */
export const offline: Plugin = {
  name: 'offline',
  generateBundle: {
    // By then the page's HTML is in the bundle.
    order: 'post',
    handler(_options, bundle) {
      const names = Object.keys(bundle)
      const icon = (ending: string) => names.find((name) => name.startsWith('icon') && name.endsWith(ending))
      const manifest = {
        name: 'Wumpus Noir',
        description: 'Hunt the Wumpus as a detective story, with a new case every day',
        start_url: './',
        display: 'standalone',
        background_color: NIGHT,
        theme_color: NIGHT,
        icons: [
          { src: icon('.png'), sizes: '512x512', type: 'image/png' },
          { src: icon('.svg'), sizes: 'any', type: 'image/svg+xml' },
        ],
      }
      const html = bundle['index.html']!
      const build = {
        page: html.type === 'asset' && html.source,
        manifest: JSON.stringify(manifest),
        files: names.filter((name) => /\.(js|css|woff2|svg|png)$/.test(name)).sort(),
      }
      this.emitFile({ type: 'asset', fileName: MANIFEST, source: build.manifest })
      const source = `const BUILD = ${JSON.stringify(build)}\n\n${read('../../src-renderer/web/service-worker.js')}`
      this.emitFile({ type: 'asset', fileName: 'sw.js', source })
    },
  },
}
