import { onCommand, type Command } from '../../shell/commands'
import { useArchive } from '../../solo/archive'
import { useCase } from '../../solo/store'
import { useNotices } from '../../bridge/notices'
import { useNavigation } from '../../shell/navigation'
import { LARGEST_PLAYER_FILE } from '@shared/base/limits'
import { quoted } from '@shared/base/text'

export function startArchive(): void {
  const archive = useArchive()
  const inHand = useCase()
  const notices = useNotices()

  onCommand('archive', archive.browse)
  onCommand('statistics', () => useNavigation().go('statistics'))
  onCommand('open-case', () => archive.open())

  const withCase = (command: Command, handler: (attempt: string) => unknown) =>
    onCommand(command, () =>
      inHand.held ? handler(inHand.held.attempt) : notices.tell('No case is open yet.'),
    )
  withCase('export-case', archive.exportCase)
  withCase('debrief', archive.showDebrief)
  withCase('review-case', archive.review)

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
