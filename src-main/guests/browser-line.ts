import { GUEST_LIMITS, type GuestTimes } from '@shared/guests/limits'
import { requestSchema, TOO_LONG, type HostPushes } from '@shared/guests/messages'
import { openChannel, type Answerer } from '@shared/base/channel'
import { parseWith } from '@shared/base/parse'
import { accept, refuse, type Refusal, type Result } from '@shared/base/result'
import { TokenBucket } from '@shared/base/token-bucket'
import type { Socket } from 'engine.io'
import { EventEmitter } from 'node:events'

const { messagesASecond } = GUEST_LIMITS
/** Refusals cost little, but not nothing. */
const REFUSALS = { perSecond: messagesASecond, burst: 200 }

const TOO_FAST = refuse('too-fast', `At most ${messagesASecond} messages a second are taken.`)
const FLOOD = refuse('flood', `This browser kept sending over ${messagesASecond} messages a second.`)
const STALLED = refuse('stalled', 'This browser stopped reading, so the host hung up. The seat is kept.')
const SILENT = refuse('silent', 'This browser fell silent, so the host hung up. The seat is kept.')
const NO_ENTRY = refuse('no-pass', 'Nothing is served without the link’s key or the host’s code.')
const NOT_JSON = refuse('bad-request', 'A message must be JSON.')

function read(data: string | Buffer = ''): Result<unknown> {
  if (Buffer.byteLength(data) > GUEST_LIMITS.messageBytes) return TOO_LONG
  try {
    return accept(JSON.parse(data.toString()))
  } catch {
    return NOT_JSON
  }
}

/** One browser's line, held to the limits of size, rate and backlog. Its first message is its `entry`. */
export class BrowserLine extends EventEmitter<{ entry: [message: unknown]; end: [] }> {
  readonly openedAt = performance.now()
  private readonly allowance = new TokenBucket({ perSecond: messagesASecond, burst: messagesASecond - 1 })
  private readonly refusals = new TokenBucket(REFUSALS)
  private readonly channel = openChannel(
    (message) => this.send(JSON.stringify(message)),
    // JSON has made a missing payload null.
    (intent, payload) => (this.ration() ? this.answerer!(intent, payload ?? undefined) : TOO_FAST),
  )
  private readonly pulses: NodeJS.Timeout
  /** Counted, not timed, so that a stall of the host's own is nobody's silence. */
  private missedPulses = 0
  private pinged = false
  private queued = 0
  private answerer: Answerer | null = null
  private ended = false

  constructor(
    private readonly socket: Socket,
    private readonly times: GuestTimes,
  ) {
    super()
    socket.on('packetCreate', ({ type }) => (this.pinged ||= type === 'ping'))
    socket.on('packet', ({ type, data }) => {
      if (this.ended) return
      if (type === 'message') return this.receive(read(data))
      // A pong that answers no ping of ours is rationed like any message.
      if (type !== 'pong' || !this.pinged) return void this.ration()
      this.pinged = false
      if (this.answerer) this.missedPulses = 0
    })
    socket.on('close', () => this.end())
    this.pulses = setInterval(() => {
      if (++this.missedPulses * times.pulse > times.hostSilence)
        this.hangUp(this.answerer ? SILENT : NO_ENTRY)
    }, times.pulse)
  }

  get address(): string {
    return this.socket.remoteAddress
  }

  /** Lets the browser in. */
  answerWith(answerer: Answerer): void {
    this.answerer = answerer
  }

  push<Name extends keyof HostPushes>(name: Name, value: HostPushes[Name]): void {
    this.channel.push(name, value)
  }

  hangUp(refusal: Refusal): void {
    if (this.ended) return
    // The farewell goes however much is waiting.
    this.queued = 0
    this.push('farewell', refusal)
    this.socket.close()
    setTimeout(() => this.socket.close(true), this.times.parting).unref()
    this.end()
  }

  private send(text: string): void {
    if (this.ended) return
    if (this.queued > GUEST_LIMITS.queuedBytes) return this.hangUp(STALLED)
    const bytes = Buffer.byteLength(text)
    this.queued += bytes
    this.socket.send(text, {}, () => (this.queued -= bytes))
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
    if (!this.refusals.allows(now)) this.hangUp(FLOOD)
    return allowed && !this.ended
  }

  private receive(message: Result<unknown>): void {
    if (!this.answerer) return void (message.ok ? this.emit('entry', message.value) : this.hangUp(message))
    const request = message.ok ? parseWith(requestSchema, message.value) : message
    if (request.ok) return this.channel.receive(request.value)
    this.ration()
    this.push('unread', request)
  }
}
