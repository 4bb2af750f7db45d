import type { Pushes } from '@shared/ipc'
import { refuse } from '@shared/base/result'
import { ipcMain, type BrowserWindow, type IpcMainInvokeEvent } from 'electron'
import { answer, type Handlers } from '../handlers/answer'
import { PAGE_URL } from './session'

/** Main's end of Electron's IPC. */
export class WindowBridge {
  private window: BrowserWindow | undefined

  /** Intents are answered once `ready` has settled. */
  serve(window: BrowserWindow, handlers: Handlers, ready: Promise<unknown>): void {
    this.window = window
    ipcMain.handle('intent', async (event, intent: unknown, payload: unknown) => {
      if (!this.isOurPage(event)) return refuse('not-allowed', 'Only the game’s own page may ask.')
      await ready
      return answer(handlers, intent, payload)
    })
  }

  push<P extends keyof Pushes>(push: P, value: Pushes[P]): void {
    if (!this.window || this.window.isDestroyed() || this.window.webContents.isCrashed()) return
    this.window.webContents.send(`push:${push}`, value)
  }

  private isOurPage({ sender, senderFrame }: IpcMainInvokeEvent): boolean {
    return (
      sender === this.window?.webContents &&
      senderFrame === sender.mainFrame &&
      senderFrame.url.startsWith(PAGE_URL)
    )
  }
}
