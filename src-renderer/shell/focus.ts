import { ref, watch, type WatchSource } from 'vue'

// Playing and typing are two states. The typed line is open while it has the focus, and otherwise the focus rests
// on the screen as a whole, where every key plays.

export const typing = ref(false)

export const isCommandLine = (target: EventTarget | null): target is HTMLInputElement =>
  target instanceof HTMLInputElement && 'commandLine' in target.dataset

export const restFocus = (): void => document.querySelector('main')?.focus({ preventScroll: true })

/** A button or a panel with the focus would take Enter, Space or the arrows for itself. */
export function takeFocusFromControls(): void {
  const strayed = document.activeElement?.matches('body, button, [role=log], [role=group], [role=note] *')
  if (strayed && document.querySelector('[data-command-line]')) restFocus()
}

/** A click is play, and so it closes the line, even where it takes no focus of its own. */
export function closeLineOnPress({ target }: PointerEvent): void {
  if (typing.value && !(target as Element).closest('.command-line')) restFocus()
}

export function refocusAfterClick({ detail }: MouseEvent): void {
  if (detail > 0 && getSelection()?.type !== 'Range') takeFocusFromControls()
}

/** For a screen whose controls come and go: the button that was pressed may have gone with the change. */
export function keepFocusThrough(changes: WatchSource[]): void {
  watch(changes, () => document.activeElement?.matches('body, :disabled') && restFocus(), { flush: 'post' })
}
