import type { AppState } from '@shared/ipc'
import type { Result } from '@shared/base/result'
import { mentionsCode } from '@shared/solo/code-text'
import { askOrWarn } from '../bridge/bridge'
import { onCommand, type Command } from '../shell/commands'
import { isCommandLine } from '../shell/focus'
import { useAssistance } from './assistance'
import { copyCode } from './copy-code'
import { useCase } from './store'
import { useNavigation } from '../shell/navigation'
import { useNotices } from '../shell/notices'
import { mayCostTheStreak } from './streak'
import { peek } from './take-line'

export function startSolo(state: AppState): void {
  const inHand = useCase()
  const assistance = useAssistance()
  const navigation = useNavigation()
  const notices = useNotices()

  inHand.follow(state.case)
  if (state.opening === 'case') navigation.go('case')

  onCommand('new-case', () => navigation.open('new-case'))
  onCommand('enter-code', () => navigation.open('enter-code'))
  onCommand('quick-case', () =>
    inHand.held ? inHand.open('case:do', { do: 'next' }) : inHand.open('case:new', {}),
  )
  onCommand('daily-case', () => inHand.open('case:new', { daily: true }))
  onCommand('daily-cold-case', () => inHand.open('case:new', { rules: 'cold', daily: true }))
  onCommand('open-case-file', () => inHand.open('case:open-file'))
  onCommand('open-cave', async () => {
    const ownCave = await askOrWarn('cave:open')
    if (ownCave) navigation.open('new-case', { ownCave })
  })

  const withCase = (command: Command, handler: (sheet: { code: string }) => unknown) =>
    onCommand(command, () => (inHand.held ? handler(inHand.held) : notices.tell('No case is open yet.')))
  withCase('replay-case', () => inHand.open('case:do', { do: 'replay' }))
  withCase('copy-code', ({ code }) => copyCode(code))

  const onHelp = (command: Command, help: () => Promise<Result<unknown>>) =>
    onCommand(command, () =>
      inHand.inTurn(async () => {
        if (!(await mayCostTheStreak(command, inHand.held!))) return
        const reply = await help()
        if (!reply.ok) notices.warn(reply.message)
      }),
    )
  onHelp('peek', peek)
  onHelp('hint', assistance.nextHint)
  onHelp('watch-detective', assistance.toggleWatching)
  onHelp('notebook', () => (assistance.notebook ? assistance.closeNotebook() : assistance.openNotebook()))
  onCommand('stop-watching', () => assistance.watching && assistance.stopWatching())

  document.addEventListener('paste', (event) => {
    const inField = event.target instanceof HTMLInputElement && !isCommandLine(event.target)
    const code = event.clipboardData?.getData('text') ?? ''
    if (inField || !mentionsCode(code)) return
    event.preventDefault()
    void inHand.inTurn(() => inHand.open('case:new', { case: code }))
  })
}
