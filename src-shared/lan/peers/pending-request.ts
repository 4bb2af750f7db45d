import type { LocalPeers } from './local-peers'
import { TIMING } from '../wire/limits'
import type { Peer } from './peer'
import { mayPass, NO_SEAT, STARTED } from '../kind/refusals'
import { TableRequests, type Reply } from './requests'
import type { TableRequest } from '../lan-request'
import { isRunning } from '../lan-view'

/** A request about tables. Its reply may wait a little for packets that are on their way. */
export class PendingRequest {
  /** When to try again, though nothing has been heard. */
  wakeAt: number
  private readonly until: number
  private taken: Reply | null = null

  constructor(
    now: number,
    readonly receipt: number,
    readonly request: TableRequest,
  ) {
    this.until = now + TIMING.requestPatience
    this.wakeAt = request.do === 'start' ? now + TIMING.lastCall : this.until
  }

  /** The reply, or null if it is worth waiting for. */
  attempt(now: number, locals: LocalPeers, peer: Peer, impatient: boolean): Reply | null {
    const last = impatient || now >= this.until
    const { request } = this
    if (now >= this.wakeAt) this.wakeAt = this.until
    const host = peer.seating.position?.own
    const lastCall = this.wakeAt < this.until && host && host.readyJoiners().length < host.joiners.length
    if (lastCall && !last) return null

    const reply = this.taken ?? new TableRequests(now, locals, peer).handle(request)
    if (!reply.ok) return mayPass(reply) && !last ? null : reply
    if (request.do !== 'sit' && request.do !== 'watch') return reply
    if (!this.taken) peer.wake()
    this.taken = reply
    const { position } = peer.seating
    if (request.do === 'watch') {
      // Until the start record has come, a running match would show as seating.
      return last || !isRunning(position?.hosting.phase) || peer.matches.current ? reply : null
    }
    // A seat is the opener's to give. Once the reply has come, the opener knows of it too.
    if (!position?.seated) return position && isRunning(position.hosting.phase) ? STARTED : NO_SEAT
    return last || position.hosting.seats.some(({ id }) => id === peer.id) ? reply : null
  }
}
