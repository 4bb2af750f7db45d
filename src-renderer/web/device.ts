import { accept, DONE, refuse, type Result } from '@shared/base/result'
import type { GivenFile } from '@shared/solo-ipc'
import { givenFile } from '../bridge/given-file'

// What the desktop does through Electron. A browser allows most of it only during a tap or a key press.

/** The download must have begun before its address is let go. */
const DOWNLOAD_MS = 60_000

export async function copy(text: string): Promise<Result<null>> {
  // A page that a host serves is not a secure context, and has only the older way.
  const copied = navigator.clipboard
    ? await navigator.clipboard.writeText(text).then(
        () => true,
        () => false,
      )
    : copyByCommand(text)
  return copied ? DONE : refuse('cannot-copy', 'This browser does not let the page copy.')
}

function copyByCommand(text: string): boolean {
  const give = (event: ClipboardEvent) => {
    event.clipboardData!.setData('text/plain', text)
    event.preventDefault()
  }
  document.addEventListener('copy', give)
  const copied = document.execCommand('copy')
  document.removeEventListener('copy', give)
  return copied
}

/** Null if the player cancels. */
export async function chooseFile(): Promise<Result<GivenFile | null>> {
  const input = Object.assign(document.createElement('input'), { type: 'file', hidden: true })
  // Safari drops an input that is not in the page while its picker is open.
  document.body.append(input)
  await new Promise((closed) => {
    input.onchange = input.oncancel = closed
    input.click()
  })
  input.remove()
  const file = input.files?.[0]
  return file ? givenFile(file) : DONE
}

export function save({ name, text }: { name: string; text: string }): Result<{ name: string }> {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }))
  const download = `wumpus-noir-${name}.json`
  Object.assign(document.createElement('a'), { href, download }).click()
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS)
  return accept({ name: download })
}
