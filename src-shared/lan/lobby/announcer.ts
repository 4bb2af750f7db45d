import { TokenBucket } from '../../base/token-bucket'
import { TIMING } from '../wire/limits'
import type { PeerState } from '../wire/messages'
import { looksAlike } from '../wire/sameness'
import type { PeerContext } from './peer-context'
import type { Urgency } from './matches'

/** Decides when a peer's state goes out: on a change, for a newcomer, and as a keepalive. */
export class Announcer {
  private last: ({ state: PeerState } & Urgency) | null = null
  private keepaliveAt = -Infinity
  /** An announcement that waits its turn: a change, its echo, or an answer to hellos. */
  private promptedAt = Infinity
  private hellos: number[] = []
  /** In packets. Nobody can prompt a peer into sending more than this. */
  private readonly allowance = new TokenBucket({ burst: 24, perSecond: 3 })

  constructor(private readonly context: PeerContext) {}

  greet(now: number): void {
    this.hellos = TIMING.hellos.map((delay) => now + delay)
  }

  /** One answer serves every newcomer. */
  answerHello(now: number): void {
    if (this.promptedAt === Infinity) this.promptedAt = now + this.context.dice.between(...TIMING.answer)
  }

  step(now: number, state: PeerState, { deeds, gist }: Urgency): void {
    const { last } = this
    const moved = deeds !== last?.deeds
    const changed = moved || gist !== last.gist || !looksAlike(state, last.state)
    if (changed) this.promptedAt = now
    const prompted = now >= Math.max(this.promptedAt, this.allowance.readyAt)
    const hello = now >= (this.hellos[0] ?? Infinity)
    if (!moved && !prompted && !hello && now < this.keepaliveAt) return

    this.context.send({ operation: hello ? 'hello' : 'state', body: state })
    if (prompted) this.allowance.spend(now, 1)
    this.hellos = this.hellos.filter((at) => at > now)
    this.last = { state, deeds, gist }
    this.keepaliveAt = now + this.context.dice.between(...TIMING.keepalive)
    this.promptedAt = changed && state.place ? now + TIMING.echo : Infinity
  }

  get wakeAt(): number {
    const promptedAt = Math.max(this.promptedAt, this.allowance.readyAt)
    return Math.min(this.keepaliveAt, promptedAt, this.hellos[0] ?? Infinity)
  }
}
