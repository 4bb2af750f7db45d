import type { SoloState } from '@shared/solo-ipc'
import type { Sheet } from '@shared/solo/attempt'
import { mentionsCode } from '@shared/solo/code-text'
import { onCommand, type Command } from '../shell/commands'
import { isCommandLine } from '../shell/focus'
import { useArchive } from './archive'
import { useAssistance, onHelp } from './assistance'
import { copyCode, share } from './share'
import { useCase } from './store'
import { useNavigation } from '../shell/navigation'
import { useNotices } from '../bridge/notices'

export function startSolo(state: SoloState): void {
  const inHand = useCase()
  const archive = useArchive()
  const assistance = useAssistance()
  const navigation = useNavigation()
  const notices = useNotices()

  inHand.follow(state.case)
  if (state.opening === 'case') navigation.go('case')

  onCommand('new-case', () => navigation.open('new-case'))
  onCommand('enter-code', () => navigation.open('open'))
  onCommand('quick-case', () =>
    inHand.held ? inHand.open('case:do', { do: 'next' }) : inHand.open('case:new', {}),
  )

  const withCase = (command: Command, handler: (sheet: Sheet) => unknown) =>
    onCommand(command, () => (inHand.held ? handler(inHand.held) : notices.tell('No case is open yet.')))
  withCase('replay-case', () => inHand.open('case:do', { do: 'replay' }))
  withCase('copy-code', ({ attempt }) => copyCode(attempt))
  withCase('share', ({ attempt }) => share(attempt))
  withCase('export-case', ({ attempt }) => archive.exportCase(attempt))
  withCase('debrief', ({ attempt }) => archive.showDebrief(attempt))
  withCase('review-case', ({ attempt }) => archive.review(attempt))

  onHelp('peek', () => ({ do: 'peek' }))
  onHelp('hint', () => ({ do: 'hint' }))
  onHelp('watch-detective', () => ({ do: assistance.watching ? 'stop' : 'watch' }))
  onCommand('stop-watching', () => assistance.watching && assistance.stopWatching())

  const isInField = ({ target }: Event) => target instanceof HTMLInputElement && !isCommandLine(target)
  function takeCode(event: Event, given: DataTransfer | null) {
    const code = given?.getData('text') ?? ''
    if (isInField(event) || !mentionsCode(code)) return
    event.preventDefault()
    void inHand.inTurn(() => inHand.open('case:new', { case: code }))
  }
  document.addEventListener('paste', (event) => takeCode(event, event.clipboardData))
  document.addEventListener(
    'drop',
    (event) => event.dataTransfer?.files.length || takeCode(event, event.dataTransfer),
  )
}
