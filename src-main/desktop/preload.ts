import type { Bridge } from '@shared/ipc'
import { contextBridge, ipcRenderer } from 'electron'

const bridge: Bridge = {
  ask: (intent, ...[payload]) => ipcRenderer.invoke('intent', intent, payload),
  listen(push, listener) {
    const relay = (_event: unknown, value: Parameters<typeof listener>[0]) => listener(value)
    ipcRenderer.on(`push:${push}`, relay)
    return () => void ipcRenderer.off(`push:${push}`, relay)
  },
}

contextBridge.exposeInMainWorld('noir', bridge)
