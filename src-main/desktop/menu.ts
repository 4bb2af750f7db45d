import type { Pushes } from '@shared/ipc'
import { CASE_KINDS } from '@shared/games'
import { rowsOf, type MenuGroup } from '@shared/words/commands'
import { COMMON_COMMANDS } from '@shared/words/common-commands'
import { Menu, type MenuItemConstructorOptions as Item } from 'electron'

const SEPARATOR: Item = { type: 'separator' }
const ROWS = rowsOf(
  Object.assign(
    { ...COMMON_COMMANDS },
    ...CASE_KINDS.map(({ commands }) => commands),
    ...CASE_KINDS.map(({ entrances }) => entrances),
  ),
)

export function installMenu(send: (command: Pushes['menu']) => void, closeWindow: () => void): void {
  const itemsOf = (wanted: MenuGroup): Item[] =>
    ROWS.flatMap(([id, { menu }]) => {
      const [group, label, accelerator] = menu ?? []
      return group === wanted ? { id, label, accelerator, click: () => send(id) } : []
    })
  const sections = (...groups: MenuGroup[]) => groups.flatMap((group) => [...itemsOf(group), SEPARATOR])
  const onMac = process.platform === 'darwin'

  const template: Item[] = [
    ...(onMac ? [{ role: 'appMenu' } as const] : []),
    {
      label: '&Case',
      submenu: [
        ...sections('deal', 'code', 'files', 'screens'),
        onMac
          ? { role: 'close', accelerator: 'Cmd+W' }
          : { id: 'quit', label: 'Quit', accelerator: 'Ctrl+Q', click: closeWindow },
      ],
    },
    { role: 'editMenu' },
    { label: '&Detective', submenu: itemsOf('detective') },
    { label: '&Network', submenu: itemsOf('network') },
    {
      label: '&View',
      submenu: [
        ...sections('view'),
        { role: 'resetZoom' },
        { role: 'zoomIn' },
        { role: 'zoomIn', accelerator: 'CmdOrCtrl+=', visible: false },
        { role: 'zoomOut' },
        { role: 'togglefullscreen' },
      ],
    },
    ...(onMac ? [{ role: 'windowMenu' } as const] : []),
    { label: '&Help', role: 'help', submenu: itemsOf('help') },
  ]
  Menu.setApplicationMenu(Menu.buildFromTemplate(template))
}
