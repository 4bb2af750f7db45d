import type { GuestTimes } from '@shared/guests/limits'
import type { GuestEntry } from '@shared/guests/status'
import { refuse, type Refusal } from '@shared/base/result'
import { MatchSession } from '@shared/lan/session/match-session'
import { isAtStake } from '@shared/lan/session/match-state'
import { EventEmitter } from 'node:events'
import { matchFeed, type MatchFeed } from '../handlers/match-feed'
import type { GuestLink } from '../lan/lan-session'
import { today } from '../lan/today'
import type { BrowserLine } from './browser-line'
import { guestAnswerer } from './guest-intents'

const REPLACED = refuse('replaced', 'You are playing in another tab now.')

interface Identity {
  number: number
  name: string
  ticket: string
}

/** One guest's player, which outlasts any one line to their browser. `gone` says that they have stayed away. */
export class Guest extends EventEmitter<{ change: []; gone: [] }> {
  private readonly session: MatchSession
  private readonly feed: MatchFeed
  private line: BrowserLine | null = null
  private address = ''
  private awayTimer?: NodeJS.Timeout
  private botStandsIn = false

  constructor(
    readonly identity: Identity,
    private readonly link: GuestLink,
    private readonly times: GuestTimes,
  ) {
    super()
    this.session = new MatchSession(link, { player: 'person', asksFirst: true, today })
    this.feed = matchFeed(this.session, (change) => this.line?.send({ type: 'lan', change }))
  }

  get entry(): GuestEntry {
    const { number, name } = this.identity
    return { number, name, address: this.address, connected: this.line !== null }
  }

  connect(line: BrowserLine, seatLost = false): void {
    this.disconnect(REPLACED)
    if (this.botStandsIn) void this.link.request({ do: 'autopilot', on: false })
    this.botStandsIn = false
    line.send({ type: 'welcome', ticket: this.identity.ticket, lan: this.feed.snapshot(), seatLost })
    this.line = line
    this.address = line.address
    line.answerWith(guestAnswerer(this.link, this.feed))
    line.once('end', () => {
      if (this.line !== line) return
      this.line = null
      this.awayTimer = setTimeout(() => this.stayedAway(), this.times.seatKept)
      this.emit('change')
    })
    this.emit('change')
  }

  leave(why: Refusal): void {
    this.disconnect(why)
    this.link.leave()
  }

  private disconnect(why: Refusal): void {
    const { line } = this
    clearTimeout(this.awayTimer)
    this.line = null
    line?.hangUp(why)
  }

  /** A silent peer may come back to a turf war until its end. Meanwhile a guest's side should not carry a statue. */
  private stayedAway(): void {
    const { view } = this.session.refresh()
    if (!view.match?.turf || !isAtStake(view)) return void this.emit('gone')
    if (!view.match.autopilot) {
      this.botStandsIn = true
      void this.link.request({ do: 'autopilot', level: 'easy' })
    }
    this.awayTimer = setTimeout(() => this.stayedAway(), this.times.pulse)
  }
}
