import { Relay } from '../kind/relay'
import { decode, encode } from '../wire/bytes'
import { LIMITS, TIMING } from '../wire/limits'
import type { Body, PeerState } from '../wire/messages'
import { readRecord } from '../wire/packet'
import { KnownMatch, type Beginning } from './known-match'
import type { PeerContext } from './peer-context'

/** What, in the progress of a peer's matches, should not wait for the next keepalive. */
export interface Urgency {
  deeds: number
  gist: string
}

/** The last few matches that a peer played or watched. It hands each packet to the one that it concerns. */
export class Matches {
  readonly relay: Relay
  private readonly known = new Map<string, KnownMatch>()
  /** The one on show. */
  current: KnownMatch | null = null
  private wokeAt = -Infinity

  constructor(private readonly context: PeerContext) {
    this.relay = new Relay(context)
  }

  get(id: string): KnownMatch | undefined {
    return this.known.get(id)
  }

  /** The last that this peer signed of any match, for its goodbye. */
  get lastRecord(): Uint8Array | null {
    return [...this.known.values()].findLast(({ match }) => match.lastEntry)?.match.lastEntry!.bytes ?? null
  }

  /** A final match needs nothing more from anyone, so it is not announced. */
  progress(now: number): { unfinished: PeerState['unfinished'] } & Urgency {
    const all = { unfinished: [] as PeerState['unfinished'], deeds: 0, gist: '' }
    for (const { id, kind, match, contact } of this.known.values()) {
      if (match.result?.final) continue
      const { value, deeds = 0, gist = '' } = match.progress(now)
      const missed = contact.missed(now)
      all.unfinished.push({
        match: id,
        missed,
        game: kind.code,
        progress: encode(kind.codecs.progress, value),
      })
      all.deeds += deeds
      all.gist += `${missed} ${gist};`
    }
    return all
  }

  learn(now: number, beginning: Beginning): KnownMatch {
    const known = new KnownMatch(now, beginning, this.context, this.relay)
    for (const { id } of known.seats) if (this.context.roster.hasDeparted(id)) sayGoodbye(now, known, id)
    this.known.set(known.id, known)
    if (this.known.size > LIMITS.matches) {
      const oldest = [...this.known.values()].find((old) => old !== this.current)!
      if (oldest.own) oldest.match.leave(now, true)
      this.known.delete(oldest.id)
    }
    return known
  }

  /** Puts a match on show, or none, and leaves the one that was. */
  show(now: number, known: KnownMatch | null): void {
    const old = this.current
    this.current = known
    if (known) known.onShow = true
    if (!old || old === known) return
    old.onShow = false
    old.match.moveOn(now, 'done')
    if (old.own) old.match.leave(now, false)
  }

  leaveAll(now: number): void {
    for (const { own, match } of this.known.values()) if (own) match.leave(now, true)
  }

  /** Returns whether the state leaves anything to act on. */
  hearState(now: number, sender: string, state: PeerState): boolean {
    const timely = now > this.wokeAt + TIMING.nap
    const ready = !!state.place?.ready && !state.bot
    let stirring = false
    for (const known of this.known.values()) {
      const seat = known.seatOf(sender) ?? null
      const shown = state.unfinished.find(({ match }) => match === known.id)
      const progress = shown ? decode(known.kind.codecs.progress, shown.progress) : null
      if (progress !== null) {
        if (seat && known.contact.hear(now, seat.index, shown!.missed)) stirring = true
        if (known.match.hearProgress(now, progress, { seat, ready, timely })) stirring = true
      } else if ((seat && state.pledges.includes(seat.pledge)) || state.place?.wants === known.id) {
        this.relay.offer(now, known.start)
      }
    }
    return stirring || this.relay.wakeAt < Infinity
  }

  /** Returns whether it belongs to a match that this peer knows. */
  hearMessage(now: number, sender: string, body: Body<'play'>): boolean {
    const known = this.known.get(body.match)
    const [seat, codec] = [known?.seatOf(sender), known?.kind.codecs.message]
    const message = seat && codec ? decode(codec, body.message) : null
    if (message !== null) known!.match.hearMessage?.(now, message, seat!)
    return message !== null
  }

  /** The same. */
  hearRecord(now: number, bytes: Uint8Array): boolean {
    const record = readRecord('entry-record', bytes)
    const known = record && this.known.get(record.body.match)
    const [seat, codec] = [known?.seatOf(record!.signer), known?.kind.codecs.entry]
    const body = seat && codec ? decode(codec, record!.body.entry) : null
    if (body !== null) known!.match.hearEntry?.(now, { ...record!, body }, seat!)
    return body !== null
  }

  hearGoodbye(now: number, sender: string): void {
    for (const known of this.known.values()) sayGoodbye(now, known, sender)
  }

  slept(now: number, time: number): void {
    this.wokeAt = now
    for (const { contact, match } of this.known.values()) {
      contact.excuse(time)
      match.slept?.(now, time)
    }
  }

  step(now: number): void {
    for (const { match } of this.known.values()) match.step(now)
    this.relay.step(now)
  }

  wakeAt(now: number): number {
    let at = this.relay.wakeAt
    for (const { match, contact } of this.known.values())
      at = Math.min(at, match.wakeAt(now), match.result?.final ? Infinity : contact.changeAt(now))
    return at
  }
}

function sayGoodbye(now: number, known: KnownMatch, id: string): void {
  const seat = known.seatOf(id)
  if (!seat) return
  known.contact.hearGoodbye(now, seat.index)
  known.match.hearGoodbye?.(now, seat)
}
