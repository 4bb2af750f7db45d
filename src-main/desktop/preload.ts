import { openChannel } from '@shared/base/channel'
import type { Bridge } from '@shared/ipc'
import { contextBridge, ipcRenderer } from 'electron'

const { ask, listen, receive } = openChannel((message) => ipcRenderer.send('noir', message))
ipcRenderer.on('noir', (_event, message) => receive(message))
contextBridge.exposeInMainWorld('noir', { ask, listen } satisfies Bridge)
