import envPaths from 'env-paths'
import { readFileSync } from 'node:fs'
import { readdir, rm } from 'node:fs/promises'
import Module from 'node:module'
import { join } from 'node:path'
import { crc32 } from 'node:zlib'

/** Electron's Node is newer than the oldest that the command runs on, whose types these are. */
const loader = Module as unknown as { enableCompileCache(folder: string): void; flushCompileCache(): void }

const SETTLED_MS = 2000

/** Compiling is a third of the time that the game takes to load. The folder can be deleted at any time. */
export function keepCompiledCode(): void {
  const cache = join(envPaths('wumpus-noir', { suffix: '' }).cache, 'compiled')
  // Node files code under its path, and never clears any out. This file's text names the others by their hashes.
  const build = String(crc32(process.version + __filename + readFileSync(__filename, 'utf8')))
  loader.enableCompileCache(join(cache, build))
  setTimeout(() => {
    // Node would write it on exit, which Electron cuts short.
    loader.flushCompileCache()
    removeAllBut(build, cache).catch(() => {})
  }, SETTLED_MS).unref()
}

async function removeAllBut(kept: string, folder: string): Promise<void> {
  for (const name of await readdir(folder))
    if (name !== kept) await rm(join(folder, name), { recursive: true, force: true })
}
