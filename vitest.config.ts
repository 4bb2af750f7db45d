import { availableParallelism } from 'node:os'
import { resolve } from 'node:path'
import { defineConfig, type Plugin } from 'vitest/config'

/**
 * Vitest turns every use of an imported name into a call of a getter, which slows the game's inner loops.
 * The source has no circle of imports and no exported variable, so each name can be read once.
 */
const importsReadOnce: Plugin = {
  name: 'imports-read-once',
  enforce: 'post',
  transform(code, id) {
    if (!/\/(src-shared|src-main|tests)\/.*\.ts$/.test(id)) return null
    const rewritten = code.replace(
      /^import \{(.+)\} from ("(?:\.|@shared\/)[^"]*");/gm,
      (_, names: string, source: string, at: number) =>
        `import * as module${at} from ${source}; const {${names.replaceAll(' as ', ': ')}} = module${at};`,
    )
    // No line moves, so the earlier source map holds.
    return { code: rewritten, map: null }
  },
}

/** These keep state in their modules: stores, a stubbed window, a fake clock. */
const OF_THE_PAGE = ['tests/unit/{page,session}/**/*.test.ts']
const PURE = ['tests/{unit,simulation}/**/*.test.ts']
const SOCKETS = ['tests/{network,guests}/**/*.test.ts']

export default defineConfig({
  resolve: { alias: { '@shared': resolve(import.meta.dirname, 'src-shared') } },
  plugins: [importsReadOnce],
  test: {
    setupFiles: ['tests/support/seed-properties.ts'],
    expect: { poll: { timeout: 60_000 } },
    // Most of the slow tests wait on sockets and processes, so even two cores are better used by two.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    // A timeout only ends a test that hangs. In `npm test`, the pure ones get what the others leave of the processor.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    projects: [
      // Their files share modules, which are then loaded and compiled once.
      { extends: true, test: { name: 'pure', include: PURE, exclude: OF_THE_PAGE, isolate: false } },
      { extends: true, test: { name: 'page', include: OF_THE_PAGE } },
      { extends: true, test: { name: 'sockets', include: SOCKETS } },
      {
        extends: true,
        test: { name: 'files', include: ['tests/**/*.test.ts'], exclude: [...PURE, ...SOCKETS] },
      },
    ],
  },
})
