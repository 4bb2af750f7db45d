import type { Plugin } from 'vite'

const AS_WORKER = '?worker-chunk'

/**
 * `import url from './x?worker-chunk'` gives the address of a module worker. Vite's own workers are bundled apart,
 * and a phone would fetch twice whatever the page and the worker both use.
 */
export function workerChunks(): Plugin {
  const forWorkers = new Set<string>()
  return {
    name: 'worker-chunks',
    enforce: 'pre',
    config: () => ({
      // Preloading needs a document.
      build: {
        modulePreload: {
          polyfill: false,
          resolveDependencies: (file, needs) => (forWorkers.has(file) ? [] : needs),
        },
      },
    }),
    load: {
      filter: { id: /\?worker-chunk$/ },
      handler(id) {
        const chunk = this.emitFile({ type: 'chunk', id: id.slice(0, -AS_WORKER.length), name: 'worker' })
        return `export default import.meta.ROLLUP_FILE_URL_${chunk}`
      },
    },
    // Vite announces a failed import on `window`, which a worker lacks.
    renderChunk: (code) =>
      code.includes('vite:preloadError')
        ? code.replace('window.dispatchEvent(', 'self.dispatchEvent(')
        : null,
    generateBundle(_options, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk')
      const reached = new Set(chunks.filter(({ name }) => name === 'worker').map(({ fileName }) => fileName))
      for (const name of reached) {
        const { imports, dynamicImports } = chunks.find(({ fileName }) => fileName === name)!
        for (const next of [...imports, ...dynamicImports]) reached.add(next)
        for (const next of dynamicImports) forWorkers.add(next)
      }
    },
  }
}
