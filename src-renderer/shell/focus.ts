// On a screen with a command line, the keys of play work from there, so that is where the focus rests.

export const commandLine = () => document.querySelector<HTMLInputElement>('[data-command-line]')

export const focusCommandLine = (): void => commandLine()?.focus({ preventScroll: true })

/** A click leaves the focus on a button or a panel, where Enter, Space and the arrows would go astray. */
export function refocusAfterClick({ detail }: MouseEvent): void {
  const strayed = document.activeElement?.matches(
    'body, main, button, [role=log], [role=group], [role=note] *',
  )
  const selecting = getSelection()?.type === 'Range'
  if (detail > 0 && strayed && !selecting) focusCommandLine()
}
