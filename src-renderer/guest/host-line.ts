import { GUEST_LIMITS, GUEST_TIMES } from '@shared/guests/limits'
import { SOCKET_PATH, TOO_LONG, type Entry, type HostMessage } from '@shared/guests/messages'
import { refuse, type Refusal, type Result } from '@shared/base/result'

export const UNREACHABLE = refuse(
  'unreachable',
  'The host cannot be reached. Check that you are on its Wi-Fi.',
)

type Unasked = Exclude<HostMessage, { type: 'reply' | 'pulse' | 'farewell' }>

/** One call to the host. It ends once, with the host's farewell or for want of an answer. */
export class HostLine {
  private readonly socket = new WebSocket(`ws://${location.host}${SOCKET_PATH}`)
  private readonly waiting = new Map<number | null, (result: Result<unknown>) => void>()
  private readonly watchdog: number
  private missedPulses = 0
  private asked = 0

  constructor(
    entry: Entry,
    private readonly on: { message(message: Unasked): void; end(why: Refusal): void },
  ) {
    this.socket.onopen = () => this.socket.send(JSON.stringify(entry))
    this.socket.onmessage = ({ data }) => this.receive(JSON.parse(data))
    this.socket.onclose = () => this.end(UNREACHABLE)
    // When the Wi-Fi drops, nothing closes the socket for minutes.
    this.watchdog = window.setInterval(() => {
      if (++this.missedPulses * GUEST_TIMES.pulse > GUEST_TIMES.pageSilence) this.end(UNREACHABLE)
    }, GUEST_TIMES.pulse)
  }

  async ask(intent: string, payload: unknown): Promise<Result<unknown>> {
    const id = ++this.asked
    const text = JSON.stringify({ id, intent, payload })
    if (new Blob([text]).size > GUEST_LIMITS.messageBytes) return TOO_LONG
    this.socket.send(text)
    return new Promise((resolve) => this.waiting.set(id, resolve))
  }

  private receive(message: HostMessage): void {
    this.missedPulses = 0
    if (message.type === 'farewell') this.end(message.refusal)
    else if (message.type === 'reply') {
      this.waiting.get(message.id)?.(message.result)
      this.waiting.delete(message.id)
    } else if (message.type !== 'pulse') this.on.message(message)
  }

  private end(why: Refusal): void {
    clearInterval(this.watchdog)
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null
    this.socket.close()
    for (const resolve of this.waiting.values()) resolve(why)
    this.on.end(why)
  }
}
