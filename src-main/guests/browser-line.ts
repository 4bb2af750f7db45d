import { GUEST_LIMITS, type GuestTimes } from '@shared/guests/limits'
import { askSchema, TOO_LONG, type HostMessage } from '@shared/guests/messages'
import { parseWith } from '@shared/base/parse'
import { accept, refuse, type Refusal, type Result } from '@shared/base/result'
import { TokenBucket } from '@shared/base/token-bucket'
import { EventEmitter } from 'node:events'
import type { WebSocket } from 'ws'

const { messagesASecond } = GUEST_LIMITS
/** Refusals cost little, but not nothing. */
const REFUSALS = { perSecond: messagesASecond, burst: 200 }
const POLICY_VIOLATION = 1008

const TOO_FAST = refuse('too-fast', `At most ${messagesASecond} messages a second are taken.`)
const FLOOD = refuse('flood', `This browser kept sending over ${messagesASecond} messages a second.`)
const STALLED = refuse('stalled', 'This browser stopped reading, so the host hung up. The seat is kept.')
const SILENT = refuse('silent', 'This browser fell silent, so the host hung up. The seat is kept.')
const NO_ENTRY = refuse('no-pass', 'Nothing is served without the link’s key or the host’s code.')
const NOT_JSON = refuse('bad-request', 'A message must be JSON.')

export type Answerer = (intent: string, payload: unknown) => Promise<Result<unknown>>

function read(data: Buffer): Result<unknown> {
  if (data.length > GUEST_LIMITS.messageBytes) return TOO_LONG
  try {
    return accept(JSON.parse(data.toString()))
  } catch {
    return NOT_JSON
  }
}

/** One browser's WebSocket, held to the limits of size, rate and backlog. Its first message is its `entry`. */
export class BrowserLine extends EventEmitter<{ entry: [message: unknown]; end: [] }> {
  private readonly allowance = new TokenBucket({ perSecond: messagesASecond, burst: messagesASecond - 1 })
  private readonly refusals = new TokenBucket(REFUSALS)
  private readonly pulses: NodeJS.Timeout
  /** Counted, not timed, so that a stall of the host's own is nobody's silence. */
  private missedPulses = 0
  private answerer: Answerer | null = null
  private ended = false

  constructor(
    private readonly socket: WebSocket,
    readonly address: string,
    times: GuestTimes,
  ) {
    super()
    socket.on('message', (data: Buffer) => this.receive(data))
    socket.on('ping', (data) => this.ration() && socket.pong(data))
    socket.on('pong', () => {
      // One that answers no ping of ours is rationed like any message.
      if (this.missedPulses === 0 || !this.answerer) this.ration()
      else this.missedPulses = 0
    })
    for (const event of ['close', 'error']) socket.on(event, () => this.end())
    this.pulses = setInterval(() => {
      if (++this.missedPulses * times.pulse > times.hostSilence)
        return this.hangUp(this.answerer ? SILENT : NO_ENTRY)
      this.send({ type: 'pulse' })
      socket.ping()
    }, times.pulse)
  }

  /** Lets the browser in. */
  answerWith(answerer: Answerer): void {
    this.answerer = answerer
  }

  send(message: HostMessage): void {
    if (this.ended) return
    if (this.socket.bufferedAmount > GUEST_LIMITS.queuedBytes) this.hangUp(STALLED)
    else this.socket.send(JSON.stringify(message))
  }

  hangUp(refusal: Refusal): void {
    if (this.ended) return
    this.socket.send(JSON.stringify({ type: 'farewell', refusal } satisfies HostMessage))
    this.socket.close(POLICY_VIOLATION, refusal.error)
    this.end()
  }

  private end(): void {
    if (this.ended) return
    this.ended = true
    clearInterval(this.pulses)
    this.emit('end')
  }

  /** Whether there is room for one more message. */
  private ration(): boolean {
    const now = Math.ceil(performance.now())
    const allowed = this.allowance.allows(now)
    if (allowed) this.allowance.spend(now)
    else this.refusals.spend(now)
    if (this.refusals.allows(now)) return allowed
    this.hangUp(FLOOD)
    // What it goes on sending is left unread.
    this.socket.pause()
    return false
  }

  private receive(data: Buffer): void {
    const allowed = this.ration()
    if (this.ended) return
    const message = read(data)
    if (!this.answerer) return void (message.ok ? this.emit('entry', message.value) : this.hangUp(message))

    const asked = message.ok ? parseWith(askSchema, message.value) : message
    if (!asked.ok) return this.send({ type: 'reply', id: null, result: asked })
    const { id, intent, payload } = asked.value
    if (!allowed) return this.send({ type: 'reply', id, result: TOO_FAST })
    void this.answerer(intent, payload).then((result) => this.send({ type: 'reply', id, result }))
  }
}
