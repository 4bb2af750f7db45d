import { COMMAND_NAMES, COMMANDS } from '@shared/words/commands'
import { beginsALine, keysOf, positionOf } from '@shared/words/key-bindings'
import { useEventListener } from '@vueuse/core'
import { useSettings } from '../bridge/settings'
import { isInMode, tryCommand } from './commands'
import { useNavigation } from './navigation'

/** No field or button has a use for these. */
const NEVER_EDITS = /^(F\d+|Escape)$/
const PRESSES_A_BUTTON = /^(Space|Enter)$/
const SCROLLS = /^(Arrow.*|Page.*|Space)$/

export const isCommandLine = (target: EventTarget | null): target is HTMLInputElement =>
  target instanceof HTMLInputElement && 'commandLine' in target.dataset

/** Whether the key belongs to the control that has the focus. The empty command line keeps only what begins a line. */
function isForTheFocus(event: KeyboardEvent, code: string): boolean {
  const { target } = event
  if (NEVER_EDITS.test(code)) return false
  if (isCommandLine(target)) return target.value !== '' || beginsALine(event)
  if (target instanceof HTMLButtonElement && PRESSES_A_BUTTON.test(code)) return true
  if (target instanceof HTMLElement && target.matches('[tabindex="0"]') && SCROLLS.test(code)) return true
  return target instanceof HTMLInputElement || beginsALine(event)
}

/** In a match there is no time to notice that a stray letter has turned the arrows into cursor keys. */
function dropStrayLetters({ target }: KeyboardEvent, code: string): void {
  if (
    isInMode('match') &&
    code.startsWith('Arrow') &&
    isCommandLine(target) &&
    /^[a-z]+$/i.test(target.value)
  )
    target.value = ''
}

const isPlain = (event: KeyboardEvent) =>
  !useNavigation().dialog &&
  !(event.defaultPrevented || event.isComposing || event.ctrlKey || event.metaKey || event.altKey)

/** The page's one key handler: it gives each key to the first command of the table that has a use for it. */
export function takeKey(event: KeyboardEvent): void {
  const code = positionOf(event)
  if (!isPlain(event)) return
  dropStrayLetters(event, code)
  if (isForTheFocus(event, code)) return
  const bindings = useSettings().values.keys
  const commands = COMMAND_NAMES.filter(
    (name) => keysOf(name, bindings).includes(code) && (!event.shiftKey || COMMANDS[name].takesShift),
  )
  const live = event.repeat ? commands.filter((name) => COMMANDS[name].repeats) : commands
  const taken = live.some((name) => tryCommand(name, event.shiftKey))
  // A key with nothing to do must not type its character, which would stop all the others from playing.
  if (taken || (commands.length > 0 && isCommandLine(event.target))) event.preventDefault()
}

/** Keys that move the focus within a widget, named as in KeyboardEvent.key. Commands belong in the table. */
export function useKeys(handlers: Record<string, (event: KeyboardEvent) => unknown>): void {
  useEventListener('keydown', (event) => {
    const handler = isPlain(event) && !event.shiftKey && handlers[event.key]
    if (handler && handler(event) !== false) event.preventDefault()
  })
}
