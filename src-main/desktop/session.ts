import { app, protocol, session } from 'electron'
import { existsSync, mkdtempSync, readFileSync } from 'node:fs'
import { readdir, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { extname, join } from 'node:path'
import { CONTENT_TYPES, PAGE_POLICY } from '../page-policy'
import { isRunning } from '../storage/processes'

const SCHEME = 'noir'
const SCRATCH_PREFIX = 'wumpus-noir-session-'

/** `npm run dev` serves the page itself, for hot reload. */
export const PAGE_URL = (!app.isPackaged && process.env.ELECTRON_RENDERER_URL) || `${SCHEME}://app/index.html`

/** Must run before the app is ready. */
export function prepareSession(): void {
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges: { standard: true, secure: true } }])
  // The page fetches nothing and makes its own sound, so neither service is worth a process's memory.
  addFeature('enable-features', 'NetworkServiceInProcess2')
  addFeature('disable-features', 'AudioServiceOutOfProcess')
  // Two copies that share Chromium's folder stall each other for seconds, and the page stores nothing in it.
  const scratch = mkdtempSync(join(tmpdir(), `${SCRATCH_PREFIX}${process.pid}-`))
  app.setPath('userData', scratch)
  app.setPath('sessionData', scratch)
  // Chromium writes there until its last moment, so each copy clears up after those that went before.
  setTimeout(() => void sweepScratchFolders().catch(() => {}), 3000).unref()
}

function addFeature(list: string, feature: string): void {
  app.commandLine.appendSwitch(
    list,
    [app.commandLine.getSwitchValue(list), feature].filter(Boolean).join(','),
  )
}

async function sweepScratchFolders(): Promise<void> {
  for (const name of await readdir(tmpdir())) {
    const pid = name.startsWith(SCRATCH_PREFIX) ? parseInt(name.slice(SCRATCH_PREFIX.length)) : 0
    if (pid > 0 && !isRunning(pid)) await rm(join(tmpdir(), name), { recursive: true, force: true })
  }
}

export function servePage(): void {
  const { defaultSession } = session
  // Otherwise Electron fetches a spelling dictionary from the internet.
  defaultSession.setSpellCheckerLanguages([])
  defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false))
  defaultSession.setPermissionCheckHandler(() => false)

  // `protocol.handle` would load all of Node's fetch, and pass each file through web streams: a tenth of the start.
  protocol.registerBufferProtocol(SCHEME, ({ url }, respond) => {
    // A URL's path has had its dot segments resolved, and is not decoded here, so it cannot climb out.
    const { pathname } = new URL(url)
    const mimeType = CONTENT_TYPES[extname(pathname)]
    const path = join(__dirname, '..', 'renderer', pathname)
    if (!mimeType || !existsSync(path)) return respond({ statusCode: 404, data: Buffer.alloc(0) })
    respond({ mimeType, data: readFileSync(path), headers: { 'content-security-policy': PAGE_POLICY } })
  })
}
