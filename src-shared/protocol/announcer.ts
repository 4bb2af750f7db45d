import { Allowance } from './allowance'
import { TIMING } from './limits'
import type { PeerState } from './messages'
import type { Voice } from './voice'

/** Decides when a peer's state goes out: on a change, for a newcomer, and as a keepalive. */
export class Announcer {
  private lastGist = ''
  private lastMoves = 0
  private keepaliveAt = -Infinity
  /** An announcement that waits its turn: a change, its echo, or an answer to hellos. */
  private promptedAt = Infinity
  private hellos: number[] = []
  /** In packets. Nobody can prompt a peer into sending more than this. */
  private readonly allowance = new Allowance(24, 3)

  constructor(private readonly voice: Voice) {}

  greet(now: number): void {
    this.hellos = TIMING.hellos.map((delay) => now + delay)
  }

  /** One answer serves every newcomer. */
  answerHello(now: number): void {
    if (this.promptedAt === Infinity) this.promptedAt = now + this.voice.dice.between(...TIMING.answer)
  }

  step(now: number, state: PeerState): void {
    // Energy ebbs all the time, and the next keepalive is soon enough for it.
    const gist = JSON.stringify({ ...state, individual: state.individual?.resting })
    const moves = state.individual?.moves ?? 0
    const moved = moves !== this.lastMoves
    const changed = moved || gist !== this.lastGist
    if (changed) this.promptedAt = now
    const prompted = now >= Math.max(this.promptedAt, this.allowance.readyAt)
    const hello = now >= (this.hellos[0] ?? Infinity)
    if (!moved && !prompted && !hello && now < this.keepaliveAt) return

    this.voice.send({ operation: hello ? 'hello' : 'move', body: state })
    if (prompted) this.allowance.spend(now, 1)
    this.hellos = this.hellos.filter((at) => at > now)
    this.lastGist = gist
    this.lastMoves = moves
    this.keepaliveAt = now + this.voice.dice.between(...TIMING.keepalive)
    this.promptedAt = changed && state.place ? now + TIMING.echo : Infinity
  }

  get wakeAt(): number {
    const promptedAt = Math.max(this.promptedAt, this.allowance.readyAt)
    return Math.min(this.keepaliveAt, promptedAt, this.hellos[0] ?? Infinity)
  }
}
