import type { MenuCommand } from '@shared/ipc'
import { Menu, type MenuItemConstructorOptions as Item } from 'electron'

const SEPARATOR: Item = { type: 'separator' }

export function installMenu(send: (command: MenuCommand) => void): void {
  const item = (label: string, command: MenuCommand, accelerator?: string): Item => ({
    id: command,
    label,
    accelerator,
    click: () => send(command),
  })
  const onMac = process.platform === 'darwin'

  const template: Item[] = [
    ...(onMac ? [{ role: 'appMenu' } as const] : []),
    {
      label: '&Case',
      submenu: [
        item('New Case…', 'new-case', 'CmdOrCtrl+N'),
        item('Another Like This', 'quick-case', 'CmdOrCtrl+Shift+N'),
        item('Replay This Case', 'replay-case', 'CmdOrCtrl+R'),
        item('Daily Case', 'daily-case', 'CmdOrCtrl+D'),
        SEPARATOR,
        item('Copy Case Code', 'copy-code', 'CmdOrCtrl+Shift+C'),
        item('Enter a Case Code…', 'enter-code', 'CmdOrCtrl+K'),
        SEPARATOR,
        item('Open a Saved Case…', 'open-case', 'CmdOrCtrl+O'),
        item('Open a Cave…', 'open-cave', 'CmdOrCtrl+Shift+O'),
        item('Export This Case…', 'export-case', 'CmdOrCtrl+S'),
        SEPARATOR,
        item('Archive', 'archive', 'CmdOrCtrl+Shift+A'),
        item('Statistics', 'statistics', 'CmdOrCtrl+Shift+S'),
        item('Settings…', 'settings', 'CmdOrCtrl+,'),
        item('Title Screen', 'title', 'CmdOrCtrl+T'),
        SEPARATOR,
        { role: onMac ? 'close' : 'quit', accelerator: onMac ? 'Cmd+W' : 'Ctrl+Q' },
      ],
    },
    { role: 'editMenu' },
    {
      label: '&Detective',
      submenu: [
        item('Notebook', 'notebook', 'CmdOrCtrl+B'),
        item('Hint', 'hint', 'CmdOrCtrl+I'),
        item('Watch the Detective', 'watch-detective'),
        item('Peek at the Layout', 'peek'),
      ],
    },
    {
      label: '&Network',
      submenu: [
        item('Tables', 'tables', 'CmdOrCtrl+L'),
        item('Diagnostics', 'diagnostics', 'CmdOrCtrl+Shift+D'),
      ],
    },
    {
      label: '&View',
      submenu: [
        item('Flat Map or 3D', 'toggle-map', 'CmdOrCtrl+F'),
        item('Back to the Detective', 'recentre', 'CmdOrCtrl+Home'),
        item('Mute or Unmute', 'toggle-mute', 'CmdOrCtrl+Shift+M'),
        SEPARATOR,
        { role: 'resetZoom' },
        { role: 'zoomIn' },
        { role: 'zoomIn', accelerator: 'CmdOrCtrl+=', visible: false },
        { role: 'zoomOut' },
        { role: 'togglefullscreen' },
      ],
    },
    ...(onMac ? [{ role: 'windowMenu' } as const] : []),
    {
      label: '&Help',
      role: 'help',
      submenu: [item('Instructions', 'instructions', 'F4'), item('About Wumpus Noir', 'about')],
    },
  ]
  Menu.setApplicationMenu(Menu.buildFromTemplate(template))
}
