import { openChannel, type Channel } from '@shared/base/channel'
import type { Pushes } from '@shared/ipc'
import type { BrowserWindow, IpcMainEvent } from 'electron'
import { PAGE_URL } from './session'

const isOurPage = ({ sender, senderFrame }: IpcMainEvent) =>
  senderFrame === sender.mainFrame && senderFrame.url.startsWith(PAGE_URL)

export type Answering = NonNullable<Parameters<typeof openChannel>[1]>

/** Main's end of Electron's IPC. */
export class WindowBridge {
  private channel: Channel | undefined

  /** Intents wait until there is something to answer them. */
  serve(window: BrowserWindow, answering: Promise<Answering>): void {
    const { receive } = (this.channel = openChannel(
      (message) =>
        window.isDestroyed() || window.webContents.isCrashed() || window.webContents.send('noir', message),
      (intent, payload) => answering.then((answer) => answer(intent, payload)),
    ))
    window.webContents.ipc.on('noir', (event, message) => isOurPage(event) && receive(message))
  }

  push<P extends keyof Pushes>(push: P, value: Pushes[P]): void {
    this.channel?.push(push, value)
  }
}
