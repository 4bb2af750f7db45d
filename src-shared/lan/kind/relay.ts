import { TokenBucket } from '../../base/token-bucket'
import type { Dice } from '../../base/random'
import { TIMING } from '../wire/limits'
import type { Message } from '../wire/messages'

/** A signed record. A start record is passed on with its age. */
interface Relayed {
  readonly bytes: Uint8Array
  readonly countdownAt?: number
}

/** About what a packet adds to the record that it carries. */
const WRAPPING_BYTES = 140

/** Passes on records that another peer lacks: after a random delay, and only if nobody else has. */
export class Relay {
  private readonly due = new Map<Relayed, number>()
  private readonly lastSent = new WeakMap<Relayed, number>()
  private readonly allowance = new TokenBucket({ burst: 4000, perSecond: 1500 })

  constructor(private readonly context: { dice: Dice; send(message: Message): void }) {}

  /** From when anything more may be sent at another's prompting. */
  get readyAt(): number {
    return this.allowance.readyAt
  }

  /** One that is of use only after those offered before it goes `inOrder`. */
  offer(now: number, record: Relayed, inOrder = false): void {
    if (this.due.has(record)) return
    const notBefore = (this.lastSent.get(record) ?? -Infinity) + TIMING.relayGap
    const at = Math.max(now, notBefore) + this.context.dice.between(...TIMING.relay)
    this.due.set(record, inOrder ? Math.max(at, ...[...this.due.values()].map((other) => other + 10)) : at)
  }

  /** Someone else has just sent these very bytes. */
  withdraw(sent: Uint8Array): void {
    for (const record of this.due.keys()) {
      const { bytes } = record
      if (bytes.length === sent.length && bytes.every((byte, index) => byte === sent[index]))
        this.due.delete(record)
    }
  }

  /** A record of this peer's own goes at once, whatever the allowance. */
  publish(now: number, record: Relayed): void {
    this.context.send(messageFor(now, record))
    this.allowance.spend(now, record.bytes.length + WRAPPING_BYTES)
    this.due.delete(record)
  }

  step(now: number): void {
    for (const [record, at] of this.due) {
      if (now < at || now < this.readyAt) continue
      this.publish(now, record)
      this.lastSent.set(record, now)
    }
  }

  get wakeAt(): number {
    return this.due.size === 0 ? Infinity : Math.max(this.readyAt, Math.min(...this.due.values()))
  }
}

function messageFor(now: number, { bytes: record, countdownAt }: Relayed): Message {
  if (countdownAt === undefined) return { operation: 'entry', body: { record } }
  return { operation: 'start', body: { age: Math.min(Math.round(now - countdownAt), 2 ** 32 - 1), record } }
}
