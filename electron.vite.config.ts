import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { execFileSync } from 'node:child_process'
import { chmod } from 'node:fs/promises'
import { resolve } from 'node:path'
import type { Plugin } from 'vite'
import { fontLicences } from './build/web/fonts.ts'

const at = (path: string) => resolve(import.meta.dirname, path)
const shared = { resolve: { alias: { '@shared': at('src-shared') } } }
/** The libraries are bundled, so their licences go along. */
const license = { fileName: 'third-party-licences.md' }
/** In a process of its own: Vue's plugin caches components across builds, and would mix up the two pages' CSS variables. */
const webPage: Plugin = {
  name: 'web-page',
  closeBundle() {
    const vite = at('node_modules/vite/bin/vite.js')
    execFileSync(process.execPath, [vite, 'build', '--config', at('vite.web.config.ts')], {
      stdio: 'inherit',
    })
  },
}
/** What the page always needs, what every game stands on, and the map. A game's own code is split as it falls. */
const PAGE_CHUNKS = [
  { name: 'frame', tags: ['$initial' as const], priority: 3 },
  {
    name: 'play',
    test: /src-renderer[\\/](play|shell|ui)[\\/]|src-shared[\\/]words[\\/](facts|hazards|percent|refusals)|SignIcon|cave[\\/]terms/,
    priority: 2,
  },
  { name: 'map', test: /scene[\\/]DistrictMap/, priority: 1 },
]
const commonJs = { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name]-[hash].cjs' } as const

export default defineConfig({
  main: {
    ...shared,
    plugins: [
      { name: 'executable-command', writeBundle: () => chmod(at('out/main/command.cjs'), 0o755) },
      webPage,
    ],
    // ws would look for its optional native helpers, which are not shipped.
    define: { 'process.env.WS_NO_BUFFER_UTIL': 'true', 'process.env.WS_NO_UTF_8_VALIDATE': 'true' },
    build: {
      license,
      // The command runs on the player's own Node, which may be older than Electron's.
      target: 'node20',
      rollupOptions: {
        input: {
          desktop: at('src-main/desktop/start.ts'),
          command: at('src-main/terminal/main.ts'),
          'arena-worker': at('src-main/terminal/arena/worker.ts'),
          'job-worker': at('src-main/solo/job-worker.ts'),
        },
        output: commonJs,
      },
    },
  },
  preload: {
    ...shared,
    build: { rollupOptions: { input: { preload: at('src-main/desktop/preload.ts') }, output: commonJs } },
  },
  renderer: {
    ...shared,
    root: at('src-renderer'),
    plugins: [vue({ features: { optionsAPI: false } }), fontLicences],
    build: {
      license,
      minify: true,
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 1000,
      // Each file is a round trip to the main process, so what is always needed together comes as one.
      rollupOptions: {
        input: at('src-renderer/index.html'),
        output: { codeSplitting: { groups: PAGE_CHUNKS } },
      },
    },
  },
})
