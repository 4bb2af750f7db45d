import { BrowserWindow, screen } from 'electron'
import type { GuestHosting } from '../guests/guest-hosting'
import { confine } from './window'

/** Returns what opens the guests' big screen in a window of its own, which has no bridge to main. */
export function bigScreenOpener(main: BrowserWindow, hosting: GuestHosting): () => void {
  let window: BrowserWindow | null = null

  hosting.on('change', (status) => status ?? window?.close())
  main.on('closed', () => window?.close())

  return () => {
    const link = hosting.ownScreenLink
    if (window || !link) return window?.focus()
    const own = screen.getDisplayMatching(main.getBounds())
    const projector = screen.getAllDisplays().find(({ id }) => id !== own.id)
    window = new BrowserWindow({
      ...(projector ? { ...projector.bounds, fullscreen: true } : { width: 1280, height: 720 }),
      title: 'Wumpus Noir: big screen',
      backgroundColor: '#0a0b0d',
      autoHideMenuBar: true,
      webPreferences: { contextIsolation: true, sandbox: true, nodeIntegration: false, spellcheck: false },
    })
    confine(window)
    window.on('closed', () => (window = null))
    // The host's click on the button stands for the one that a page needs before it may sound.
    const { webContents } = window
    webContents.on('did-finish-load', () => void webContents.executeJavaScript('', true).catch(() => {}))
    window.loadURL(link).catch(() => {})
  }
}
