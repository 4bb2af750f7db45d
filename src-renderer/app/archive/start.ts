import { onCommand } from '../../shell/commands'
import { useArchive } from '../../solo/archive'
import { useNotices } from '../../bridge/notices'
import { useNavigation } from '../../shell/navigation'
import { LARGEST_PLAYER_FILE } from '@shared/base/limits'
import { quoted } from '@shared/base/text'

export function startArchive(): void {
  const archive = useArchive()
  const notices = useNotices()

  onCommand('archive', archive.browse)
  onCommand('statistics', () => useNavigation().go('statistics'))
  onCommand('open-case', () => archive.open())

  document.addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault()
  })
  document.addEventListener('drop', async (event) => {
    const [file, ...others] = event.dataTransfer?.files ?? []
    if (!file) return
    event.preventDefault()
    if (others.length > 0) return notices.warn('Drop one file at a time.')
    // One byte past the limit is enough for it to be refused.
    await file
      .slice(0, LARGEST_PLAYER_FILE + 1)
      .arrayBuffer()
      .then(
        (bytes) => archive.open({ name: file.name, bytes: new Uint8Array(bytes) }),
        () => notices.warn(`Cannot read ${quoted(file.name)}. Drop a file, not a folder.`),
      )
  })
}
