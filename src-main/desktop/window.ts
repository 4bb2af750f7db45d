import { app, BrowserWindow, nativeTheme, screen } from 'electron'
import { join } from 'node:path'
import icon from '../../build/icon.png?asset'
import type { DataFolder } from '../storage/data-folder'
import { fitToScreens, readPlacement, SMALLEST, writePlacement } from './placement'
import { PAGE_URL } from './session'

/** So that a page that crashes as it loads does not spin. */
const RELOAD_DELAY_MS = 250

export function openWindow(folder: DataFolder): BrowserWindow {
  nativeTheme.themeSource = 'dark'
  const placement = readPlacement(folder)
  const screens = [screen.getPrimaryDisplay(), ...screen.getAllDisplays()].map(({ workArea }) => workArea)
  const window = new BrowserWindow({
    ...fitToScreens(placement?.bounds, screens),
    minWidth: SMALLEST.width,
    minHeight: SMALLEST.height,
    title: 'Wumpus Noir',
    icon,
    backgroundColor: '#0a0b0d',
    webPreferences: {
      preload: join(__dirname, '..', 'preload', 'preload.cjs'),
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  })
  if (placement?.maximised) window.maximize()
  window.on('close', () => writePlacement(folder, window.getNormalBounds(), window.isMaximized()))

  confine(window)
  // A load is rejected when the window is closed, or reloaded, before it ends.
  window.loadURL(PAGE_URL).catch(() => {})
  return window
}

/** A big screen may have the focus, and has the menu too. */
export const closeMainWindow = (): void =>
  BrowserWindow.getAllWindows()
    .find(({ webContents }) => webContents.getURL().startsWith(PAGE_URL))
    ?.close()

/** The window stays open if `ask` says that it has put a question. A signal or a shutdown does not wait for one. */
export function askBeforeClosing(window: BrowserWindow, ask: () => boolean): void {
  let quitting = false
  app.on('before-quit', () => (quitting = true))
  window.on('close', (event) => {
    if (quitting || !ask()) return
    event.preventDefault()
    window.show()
  })
}

/** Keeps a window on its page. */
export function confine(window: BrowserWindow): void {
  const page = window.webContents
  page.setWindowOpenHandler(() => ({ action: 'deny' }))
  page.on('will-navigate', (event) => {
    if (event.url !== page.getURL()) event.preventDefault()
  })
  // Main holds the case and the match, so a fresh page finds both as they were.
  page.on('render-process-gone', () =>
    setTimeout(() => window.isDestroyed() || page.reload(), RELOAD_DELAY_MS),
  )
}
