import envPaths from 'env-paths'
import Module from 'node:module'
import { join } from 'node:path'

/** Electron's Node is newer than the oldest that the command runs on, whose types these are. */
const loader = Module as unknown as { enableCompileCache(folder: string): void; flushCompileCache(): void }

const SETTLED_MS = 2000

/** Compiling is a third of the time that the game takes to load. The folder can be deleted at any time. */
export function keepCompiledCode(): void {
  loader.enableCompileCache(join(envPaths('wumpus-noir', { suffix: '' }).cache, 'compiled'))
  // Node would write it on exit, which Electron cuts short.
  setTimeout(() => loader.flushCompileCache(), SETTLED_MS).unref()
}
