import { commandsForKey, commandWithControl, isDigit } from '@shared/words/key-bindings'
import { positionOf } from '@shared/words/keyboard'
import { useEventListener } from '@vueuse/core'
import { commandsInForce, tryCommand } from './commands'
import { isCommandLine } from './focus'
import { keySetup, learnFromKey } from './key-names'
import { useNavigation } from './navigation'

const FUNCTION_KEY = /^F\d+$/

/** Controls, and the keys that they have a use for while they have the focus. The first that fits decides. */
const OWN_KEYS: [selector: string, keys: RegExp][] = [
  ['input[type=checkbox]', /^Space$/],
  ['input:is([type=radio], [type=range])', /^(Arrow.*|Page.*|Space|Home|End)$/],
  ['input, select, textarea', /^(?!Escape$)/],
  ['button, summary, a', /^(Space|Enter)$/],
  ['[tabindex="0"]:not([role=button])', /^(Arrow.*|Page.*|Space)$/],
]

function isForTheFocus(event: KeyboardEvent): boolean {
  const { target } = event
  const position = positionOf(event)
  if (FUNCTION_KEY.test(position) || !(target instanceof Element)) return false
  if (isCommandLine(target)) return true
  return OWN_KEYS.find(([selector]) => target.matches(selector))?.[1].test(position) ?? false
}

const isFree = (event: KeyboardEvent) =>
  !useNavigation().dialog && !event.defaultPrevented && !event.isComposing

/** Windows reports AltGr as Ctrl with Alt. */
const hasModifier = (event: KeyboardEvent) =>
  (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph')

/** The page's one key handler: it gives each key to the first command in force that has a use for it. */
export function takeKey(event: KeyboardEvent): void {
  if (!hasModifier(event)) learnFromKey(event)
  if (!isFree(event) || isForTheFocus(event)) return
  const table = commandsInForce.value
  if (hasModifier(event)) {
    const command = event.altKey ? undefined : commandWithControl(event, table)
    if (command && tryCommand(command)) event.preventDefault()
  } else if (isDigit(event.key)) {
    // The browser then types the digit into the line, which has the focus by now.
    tryCommand('type-a-room')
  } else {
    const { names, shift } = commandsForKey(event, table, keySetup())
    const live = names.filter((name) => !event.repeat || table[name]!.repeats)
    if (live.some((name) => tryCommand(name, shift))) event.preventDefault()
  }
}

/** Keys that move the focus within a widget, named as in KeyboardEvent.key. Commands belong in a table. */
export function useKeys(handlers: Record<string, (event: KeyboardEvent) => unknown>): void {
  useEventListener('keydown', (event) => {
    const handler = isFree(event) && !hasModifier(event) && !event.shiftKey && handlers[event.key]
    if (handler && handler(event) !== false) event.preventDefault()
  })
}
