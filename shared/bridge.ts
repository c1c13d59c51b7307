import type { Download } from './contract/spec'

export type MenuCommand =
  'new' | 'open' | 'close' | 'import' | 'undo' | 'redo' | 'guide' | 'shortcuts' | 'about' | 'refresh'

/** What the desktop's preload gives the window, as `window.sagaKeeper`. In a browser there is none. */
export interface Bridge {
  /** Takes `{ method, args }` and gives a `Result`, as the JSON text that the browser host carries too. */
  call(request: string): Promise<string>
  /** The native dialogs. Null when cancelled. */
  pickSaga(mode: 'open' | 'create', name: string): Promise<string | null>
  pickFolder(): Promise<string | null>
  /** Asks where, and writes the file there. Gives its path, or null if it was not saved. */
  save(file: Download): Promise<string | null>
  onCommand(listener: (command: MenuCommand) => void): void
}
