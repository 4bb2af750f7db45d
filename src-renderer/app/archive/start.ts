import { onCommand } from '../../shell/commands'
import { useArchive } from '../../solo/archive'
import { useNotices } from '../../bridge/notices'
import { useNavigation } from '../../shell/navigation'
import { givenFile } from '../../bridge/given-file'
import { useBackup } from '../../solo/backup'

export function startArchive(): void {
  const archive = useArchive()
  const notices = useNotices()

  onCommand('archive', archive.browse)
  onCommand('statistics', () => useNavigation().go('statistics'))
  onCommand('open-case', () => archive.open())
  onCommand('back-up', () => useBackup().save())
  onCommand('restore', () => useBackup().restore())

  // A drop goes by the last of these, which is `dragenter` if it has only just come over an element.
  for (const type of ['dragenter', 'dragover'] as const)
    document.addEventListener(type, (event) => {
      if (event.dataTransfer?.types.some((type) => type === 'Files' || type === 'text/plain'))
        event.preventDefault()
    })
  document.addEventListener('drop', async (event) => {
    const [file, ...others] = event.dataTransfer?.files ?? []
    if (!file) return
    event.preventDefault()
    if (others.length > 0) return notices.warn('Drop one file at a time.')
    const given = await givenFile(file)
    if (given.ok) await archive.open(given.value)
    else notices.warn(given.message)
  })
}
