import { GUEST_LIMITS, GUEST_TIMES } from '@shared/guests/limits'
import { LINE_PATH, OWN_PAGE_HEADER, TOO_LONG, type Entry, type HostPushes } from '@shared/guests/messages'
import { openChannel } from '@shared/base/channel'
import { refuse, type Refusal, type Result } from '@shared/base/result'
import { Socket } from 'engine.io-client'

export const UNREACHABLE = refuse(
  'unreachable',
  'The host cannot be reached. Check that you are on its Wi-Fi.',
)
/** A call that fails at once was turned away, where one that gets no answer was lost. */
export const REFUSED = refuse('refused', 'The host has stopped, or you have left its Wi-Fi.')

/** Room for the channel's envelope. */
const ENVELOPE_BYTES = 64
/** Set once a WebSocket has opened and then carried nothing. One that never opens holds nothing up. */
let webSocketsStall = false

type Listeners = { [Name in 'welcome' | 'lan' | 'invitation']: (value: HostPushes[Name]) => void }

/** One call to the host. It ends once, with the host's farewell or for want of an answer. */
export class HostLine {
  private readonly socket = new Socket({
    path: LINE_PATH,
    upgrade: !webSocketsStall,
    extraHeaders: { [OWN_PAGE_HEADER]: '1' },
    // Requests left hanging would use up the few that a browser makes at once.
    requestTimeout: GUEST_TIMES.pageSilence + 2 * GUEST_TIMES.pulse,
  })
  private readonly channel = openChannel((message) => this.socket.send(JSON.stringify(message)))
  private readonly watchdog: number
  private missedPulses = 0
  private heard: 'nothing' | 'something' | 'nothing-since-upgrade' = 'nothing'
  private why: Refusal | null = null

  constructor(
    entry: Entry,
    listeners: Listeners,
    private readonly ended: (why: Refusal) => void,
  ) {
    const { socket, channel } = this
    for (const [name, listener] of Object.entries(listeners)) channel.listen(name, listener)
    channel.listen('farewell', (why: Refusal) => this.end(why))
    socket.send(JSON.stringify(entry))
    socket.on('message', (text) => this.why ?? channel.receive(JSON.parse(text)))
    socket.on('packet', () => {
      this.missedPulses = 0
      this.heard = 'something'
    })
    socket.on('upgrade', () => (this.heard = 'nothing-since-upgrade'))
    socket.on('close', () => {
      const refused = this.heard === 'nothing' && this.missedPulses < 3
      // A farewell that came with the close is heard first.
      setTimeout(() => this.end(refused ? REFUSED : UNREACHABLE))
    })
    // When the Wi-Fi drops, nothing closes the socket for minutes.
    this.watchdog = window.setInterval(() => {
      if (++this.missedPulses * GUEST_TIMES.pulse <= GUEST_TIMES.pageSilence) return
      webSocketsStall ||= this.heard === 'nothing-since-upgrade'
      this.end(UNREACHABLE)
    }, GUEST_TIMES.pulse)
  }

  async ask(intent: string, payload: unknown): Promise<Result<unknown>> {
    const { size } = new Blob([JSON.stringify([intent, payload])])
    if (size + ENVELOPE_BYTES > GUEST_LIMITS.messageBytes) return TOO_LONG
    return this.channel.ask<Result<unknown>>(intent, payload).catch(() => this.why!)
  }

  private end(why: Refusal): void {
    if (this.why) return
    this.why = why
    clearInterval(this.watchdog)
    // What was not sent must not arrive late, as a second entry would.
    this.socket.writeBuffer.length = 0
    this.socket.close()
    this.channel.abandon(new Error(why.message))
    this.ended(why)
  }
}
