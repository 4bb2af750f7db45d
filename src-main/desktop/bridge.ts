import { openChannel, type Channel } from '@shared/base/channel'
import type { Pushes } from '@shared/ipc'
import type { BrowserWindow, IpcMainEvent } from 'electron'
import { answer, type Handlers } from '../handlers/answer'
import { PAGE_URL } from './session'

const isOurPage = ({ sender, senderFrame }: IpcMainEvent) =>
  senderFrame === sender.mainFrame && senderFrame.url.startsWith(PAGE_URL)

/** Main's end of Electron's IPC. */
export class WindowBridge {
  private channel: Channel | undefined

  /** Intents are answered once `ready` has settled. */
  serve(window: BrowserWindow, handlers: Handlers, ready: Promise<unknown>): void {
    const { receive } = (this.channel = openChannel(
      (message) =>
        window.isDestroyed() || window.webContents.isCrashed() || window.webContents.send('noir', message),
      (intent, payload) => ready.then(() => answer(handlers, intent, payload)),
    ))
    window.webContents.ipc.on('noir', (event, message) => isOurPage(event) && receive(message))
  }

  push<P extends keyof Pushes>(push: P, value: Pushes[P]): void {
    this.channel?.push(push, value)
  }
}
