import { INTENTS, type Intent, type Payload, type Pushes, type Replies } from '@shared/ipc'
import { parseWith } from '@shared/parse'
import { refuse, type Result } from '@shared/result'
import { ipcMain, type BrowserWindow, type IpcMainInvokeEvent } from 'electron'
import type { z } from 'zod'
import { PAGE_URL } from './session'

export type Handlers = {
  [I in Intent]: (payload: Payload<I>) => Result<Replies[I]> | Promise<Result<Replies[I]>>
}

/** Main's end of the IPC contract. */
export class PageBridge {
  private window: BrowserWindow | undefined
  /** Notices are kept until a page has asked for its state, and so is listening. */
  private unheard: string[] | null = []

  /** Intents are answered once `ready` has settled. */
  serve(window: BrowserWindow, handlers: Handlers, ready: Promise<unknown>): void {
    this.window = window
    ipcMain.handle('intent', async (event, intent: unknown, payload: unknown) => {
      if (!this.isOurPage(event)) return refuse('not-allowed', 'Only the game’s own page may ask.')
      if (typeof intent !== 'string' || !Object.hasOwn(INTENTS, intent))
        return refuse('bad-request', 'There is no such intent.')
      await ready
      return answer(handlers, intent as Intent, payload)
    })
  }

  push<P extends keyof Pushes>(push: P, value: Pushes[P]): void {
    if (!this.window || this.window.isDestroyed() || this.window.webContents.isCrashed()) return
    this.window.webContents.send(`push:${push}`, value)
  }

  notify(notice: string): void {
    if (this.unheard) this.unheard.push(notice)
    else this.push('notice', notice)
  }

  takeNotices(): string[] {
    const notices = this.unheard ?? []
    this.unheard = null
    return notices
  }

  private isOurPage({ sender, senderFrame }: IpcMainInvokeEvent): boolean {
    return (
      sender === this.window?.webContents &&
      senderFrame === sender.mainFrame &&
      senderFrame.url.startsWith(PAGE_URL)
    )
  }
}

async function answer<I extends Intent>(
  handlers: Handlers,
  intent: I,
  payload: unknown,
): Promise<Result<Replies[I]>> {
  const parsed = parseWith(INTENTS[intent] as z.ZodType as z.ZodType<Payload<I>>, payload)
  if (!parsed.ok) return parsed
  try {
    return await handlers[intent](parsed.value)
  } catch (error) {
    console.error(error)
    return refuse('fault', `The game could not do that: ${(error as Error).message}`)
  }
}
