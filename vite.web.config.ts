import vue from '@vitejs/plugin-vue'
import { resolve } from 'node:path'
import { defineConfig } from 'vite'
import { firstChunks } from './build/web/chunks.ts'
import { fontLicences, splitFonts } from './build/web/fonts.ts'
import { offline } from './build/web/offline.ts'
import { workerChunks } from './build/web/worker-chunks.ts'

const at = (path: string) => resolve(import.meta.dirname, path)
const chunks = firstChunks()

// The page for browsers is built apart from the window's, into a folder that holds nothing else.
export default defineConfig({
  root: at('src-renderer/web'),
  base: './',
  logLevel: 'warn',
  resolve: { alias: { '@shared': at('src-shared') } },
  plugins: [
    vue({ features: { optionsAPI: false } }),
    workerChunks(),
    chunks.plugin,
    splitFonts,
    fontLicences,
    offline,
  ],
  build: {
    // Firefox has `:has()` from 121, and Chrome says that a file picker was cancelled from 113.
    target: ['chrome113', 'firefox121', 'safari16.4'],
    license: { fileName: 'third-party-licences.md' },
    outDir: at('out/web'),
    emptyOutDir: true,
    assetsDir: '',
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1000,
    rollupOptions: {
      // A phone fetches no more of the games' lists than it uses. Only these files do anything by being imported.
      treeshake: {
        moduleSideEffects: (id) =>
          !/src-(renderer|shared)/.test(id) || /css|styles|no-eval|web\/(worker\/)?(main|index)/.test(id),
      },
      output: {
        codeSplitting: {
          groups: [{ debugName: 'first', name: chunks.chunkOf, includeDependenciesRecursively: false }],
        },
      },
    },
  },
})
