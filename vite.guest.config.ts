import vue from '@vitejs/plugin-vue'
import { resolve } from 'node:path'
import { defineConfig } from 'vite'

const at = (path: string) => resolve(import.meta.dirname, path)

// The guests' page is built apart from the window's: for phones' browsers, and into a folder that holds nothing else.
export default defineConfig({
  root: at('src-renderer/guest'),
  logLevel: 'warn',
  resolve: { alias: { '@shared': at('src-shared') } },
  plugins: [vue()],
  build: {
    target: ['chrome111', 'firefox120', 'safari16.4'],
    license: { fileName: 'third-party-licences.md' },
    outDir: at('out/guest'),
    emptyOutDir: true,
    assetsDir: '',
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1000,
    // A phone fetches no more of the games' list than it uses. Only these files do anything by being imported.
    rollupOptions: {
      treeshake: {
        moduleSideEffects: (id) =>
          !/src-(renderer|shared)/.test(id) || /css|styles|no-eval|guest\/(main|index)/.test(id),
      },
    },
  },
})
