import { ask, askOrWarn, copyText } from '../bridge/bridge'
import { useNotices } from '../bridge/notices'
import { face } from '../shell/face'
import { useNavigation } from '../shell/navigation'

const shareOf = (attempt: string) =>
  askOrWarn('archive:share', {
    attempt,
    address: face.browser ? location.origin + location.pathname : undefined,
  })

/** A browser may hold that the tap was too long ago by the time that the text has come. Then it takes another. */
async function copy(text: string, confirmation: string): Promise<void> {
  if ((await ask('app:copy', text)).ok) return useNotices().tell(confirmation)
  const question = { title: 'Ready to pass on', text, agree: 'Copy', decline: 'Close', harmless: true }
  if (await useNavigation().confirm(question)) await copyText(text, confirmation)
}

/** Through a phone's share sheet, or else the clipboard. */
export async function share(attempt: string): Promise<void> {
  const shared = await shareOf(attempt)
  if (!shared || (await tookShareSheet(shared.text))) return
  await copy(
    shared.text,
    shared.hasResult
      ? 'Your result is on the clipboard, with no spoiler.'
      : 'The case is on the clipboard, for a friend to open.',
  )
}

/** The link goes in the text, since many apps that are given both keep only one. */
async function tookShareSheet(text: string): Promise<boolean> {
  if (!face.phone || !navigator.share) return false
  return navigator.share({ text }).then(
    () => true,
    // The player shut the sheet, or tapped again while it was open.
    ({ name }: Error) => name === 'AbortError' || name === 'InvalidStateError',
  )
}

/** A written case has no code to open it by, so its link is copied. */
export async function copyCode(attempt: string): Promise<void> {
  const shared = await shareOf(attempt)
  if (shared)
    await copy(
      shared.code ?? shared.link,
      `The ${shared.code ? 'case code' : 'case’s link'} is on the clipboard.`,
    )
}
