import type { ContextMenuParams, MenuItemConstructorOptions as Item } from 'electron'
import type { MenuCommand } from '#shared/bridge'

export interface MenuState {
  sagaOpen: boolean
  recent: { path: string; name: string }[]
}

export interface MenuActions {
  send(command: MenuCommand): void
  open(path: string): void
}

const LINE: Item = { type: 'separator' }

export const applicationMenu = (
  { sagaOpen, recent }: MenuState,
  { send, open }: MenuActions,
  platform: NodeJS.Platform,
): Item[] => {
  const mac = platform === 'darwin'
  const item = (label: string, command: MenuCommand, accelerator?: string): Item => ({
    label,
    accelerator,
    click: () => send(command),
  })
  const first: Item[] = mac ? [{ role: 'appMenu' }] : []
  const quit: Item[] = mac ? [] : [LINE, { role: 'quit' }]
  const windows: Item[] = mac ? [{ role: 'windowMenu' }] : []
  return [
    ...first,
    {
      label: '&File',
      submenu: [
        item('New saga…', 'new', 'CmdOrCtrl+N'),
        item('Open…', 'open', 'CmdOrCtrl+O'),
        {
          label: 'Open recent',
          enabled: recent.length > 0,
          // A single ampersand would mark a shortcut letter.
          submenu: recent.map(({ name, path }) => ({
            label: `${name} (${path})`.replaceAll('&', '&&'),
            click: () => open(path),
          })),
        },
        LINE,
        { ...item('Import…', 'import', 'CmdOrCtrl+I'), enabled: sagaOpen },
        { ...item('Close saga', 'close', 'CmdOrCtrl+W'), enabled: sagaOpen },
        ...quit,
      ],
    },
    {
      label: '&Edit',
      submenu: [
        // The roles of these names would only undo typing.
        item('Undo', 'undo', 'CmdOrCtrl+Z'),
        item('Redo', 'redo', platform === 'win32' ? 'Ctrl+Y' : 'CmdOrCtrl+Shift+Z'),
        LINE,
        { role: 'cut' },
        { role: 'copy' },
        { role: 'paste' },
        { role: 'selectAll' },
      ],
    },
    {
      label: '&View',
      submenu: [
        { role: 'reload' },
        LINE,
        { role: 'resetZoom' },
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        LINE,
        { role: 'togglefullscreen' },
      ],
    },
    ...windows,
    {
      label: '&Help',
      role: 'help',
      submenu: [
        item('Guide', 'guide', 'F1'),
        item('Keyboard shortcuts', 'shortcuts', 'CmdOrCtrl+/'),
        LINE,
        item('About Saga Keeper', 'about'),
      ],
    },
  ]
}

/** Empty where there is nothing to edit or copy. */
export const contextMenu = ({
  isEditable,
  selectionText,
  editFlags,
}: Pick<ContextMenuParams, 'isEditable' | 'selectionText' | 'editFlags'>): Item[] => {
  if (!isEditable) return selectionText ? [{ role: 'copy' }] : []
  return [
    { role: 'cut', enabled: editFlags.canCut },
    { role: 'copy', enabled: editFlags.canCopy },
    { role: 'paste', enabled: editFlags.canPaste },
    LINE,
    { role: 'selectAll' },
  ]
}
