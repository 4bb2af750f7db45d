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

/** These keep state in their modules, or mock one. Other files share theirs, which are then compiled once. */
const APART = [
  'tests/unit/{page,session}/**/*.test.ts',
  'tests/storage/saving.test.ts',
  'tests/command/link.test.ts',
]
const SOCKETS = ['tests/{network,guests}/**/*.test.ts']
const PROCESSES = ['tests/{command,storage}/**/*.test.ts']

export default defineConfig({
  resolve: { alias: { '@shared': resolve(import.meta.dirname, 'src-shared') } },
  plugins: [importsReadOnce],
  test: {
    setupFiles: ['tests/support/seed-properties.ts'],
    // Searches and simulations make much that dies young, and it costs less to collect it seldom.
    execArgv: ['--min-semi-space-size=32', '--max-semi-space-size=32'],
    expect: { poll: { timeout: 60_000 } },
    // Most of the slow tests wait on sockets and processes, so even two cores are better used by two.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    // A timeout only ends a test that hangs. In `npm test`, most get what the windows leave of the processor.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    projects: [
      { extends: true, test: { name: 'sockets', include: SOCKETS, isolate: false } },
      { extends: true, test: { name: 'processes', include: PROCESSES, exclude: APART, isolate: false } },
      { extends: true, test: { name: 'apart', include: APART } },
      {
        extends: true,
        test: {
          name: 'shared',
          include: ['tests/**/*.test.ts'],
          exclude: [...APART, ...SOCKETS, ...PROCESSES],
          isolate: false,
        },
      },
    ],
  },
})
