import { onCommand, type Command } from '../../shell/commands'
import { useArchive } from './store'
import { useCase } from '../../solo/store'
import { useNotices } from '../../shell/notices'

export function startArchive(): void {
  const archive = useArchive()
  const inHand = useCase()
  const notices = useNotices()

  onCommand('archive', archive.browse)
  onCommand('statistics', archive.showStatistics)
  onCommand('open-case', () => archive.openSaved())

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
    if (others.length > 0) return notices.warn('Drop one saved case at a time.')
    // Loaded only now, because it brings the whole schema library with it.
    const { LARGEST_RECORD_FILE } = await import('@shared/solo/record')
    if (file.size > LARGEST_RECORD_FILE)
      return notices.warn(
        `Cannot open that file. It is over the limit of ${LARGEST_RECORD_FILE / 2 ** 20} MiB.`,
      )
    await file.arrayBuffer().then(
      (bytes) =>
        /\.ya?ml$/i.test(file.name)
          ? inHand.open('case:new', { caseText: new TextDecoder().decode(bytes), caseName: file.name })
          : archive.openSaved(new Uint8Array(bytes)),
      () => notices.warn('Cannot read that. Drop a saved case’s file.'),
    )
  })
}
