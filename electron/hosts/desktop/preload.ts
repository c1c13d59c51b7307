import { contextBridge, ipcRenderer } from 'electron'
import type { Bridge } from '#shared/bridge'
import { CHANNELS } from './channels'

const bridge: Bridge = {
  call: (request) => ipcRenderer.invoke(CHANNELS.call, request),
  pickSaga: (mode, name) => ipcRenderer.invoke(CHANNELS.pickSaga, mode, name),
  pickFolder: () => ipcRenderer.invoke(CHANNELS.pickFolder),
  save: (file) => ipcRenderer.invoke(CHANNELS.save, file),
  // The event leads back to ipcRenderer, so it stays here.
  onCommand: (listener) => void ipcRenderer.on(CHANNELS.command, (_event, command) => listener(command)),
}

contextBridge.exposeInMainWorld('sagaKeeper', bridge)
