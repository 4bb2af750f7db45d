import type { Bridge, Intent, Payload, Replies } from '@shared/ipc'
import { useNotices } from './notices'

declare global {
  interface Window {
    noir: Bridge
  }
}

export type Given<I extends Intent> = undefined extends Payload<I> ? [Payload<I>?] : [Payload<I>]

/** Asks main. The payload is copied first, because Vue's proxies cannot cross the bridge. */
export const ask: Bridge['ask'] = (intent, ...payload) =>
  window.noir.ask(
    intent,
    ...(payload[0] === undefined || intent === 'file:open' ? payload : JSON.parse(JSON.stringify(payload))),
  )

export const listen: Bridge['listen'] = (push, listener) => window.noir.listen(push, listener)

/** Asks main, and shows a refusal as a notice. */
export async function askOrWarn<I extends Intent>(
  intent: I,
  ...payload: Given<I>
): Promise<Replies[I] | undefined> {
  const reply = await ask(intent, ...payload)
  if (reply.ok) return reply.value
  useNotices().warn(reply.message)
}

export async function copyText(text: string, confirmation: string): Promise<void> {
  if ((await askOrWarn('app:copy', text)) !== undefined) useNotices().tell(confirmation)
}
