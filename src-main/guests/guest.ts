import { Absence } from '@shared/guests/absence'
import type { GuestTimes } from '@shared/guests/limits'
import type { GuestEntry } from '@shared/guests/status'
import { refuse, type Refusal } from '@shared/base/result'
import { MATCH_KINDS } from '@shared/games'
import { kindNamed } from '@shared/lan/kind/match-kind'
import type { MatchView } from '@shared/lan/lan-view'
import { MatchSession } from '@shared/lan/session/match-session'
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
  browser?: string
}

/** One guest's player, which lasts for the whole visit, through any number of lines to their browser. */
export class Guest {
  private readonly session: MatchSession
  private readonly feed: MatchFeed
  private line: BrowserLine | null = null
  private address = ''
  private away: { since: number; absence: Absence; timer: NodeJS.Timeout } | null = null

  constructor(
    readonly identity: Identity,
    private readonly link: GuestLink,
    private readonly times: GuestTimes,
    private readonly changed: () => void,
  ) {
    this.session = new MatchSession(link, { player: 'person', asksFirst: true, today })
    this.feed = matchFeed(this.session, (update) => this.line?.push('lan', update))
    this.session.onChange(() => this.away?.absence.note(this.session.state.view))
  }

  get entry(): GuestEntry {
    const { number, name } = this.identity
    return { number, name, address: this.address, connected: this.line !== null }
  }

  get awayMs(): number {
    return this.away ? performance.now() - this.away.since : 0
  }

  /**
   * One who is too late watches, and has a seat for the next match. With no side to choose, a newcomer is ready at once, unless that would start the
   * match while the rest of the room is still coming in.
   */
  async sitAt({ table, game, players }: MatchView): Promise<void> {
    const waits = players.some(({ awaited }) => awaited)
    const sat = await this.link.request({ do: 'sit', table, balance: true })
    if (!sat.ok) await this.link.request({ do: 'watch', table, untilSeated: true })
    else if (waits && !kindNamed(MATCH_KINDS, game).sides) await this.link.request({ do: 'ready' })
  }

  connect(line: BrowserLine, notes = this.away?.absence.words(this.session.state.view) ?? []): void {
    // A call that the page gave up on may arrive after the next one.
    if (this.line && this.line.openedAt > line.openedAt) return line.hangUp(REPLACED)
    this.disconnect(REPLACED)
    this.link.setAway(false)
    line.push('welcome', { as: 'guest', ticket: this.identity.ticket, lan: this.feed.snapshot(), notes })
    this.line = line
    this.address = line.address
    line.answerWith(guestAnswerer(this.link, this.feed))
    line.once('end', () => this.line === line && this.goAway())
    this.changed()
  }

  leave(why: Refusal): void {
    this.disconnect(why)
    this.link.leave()
  }

  private goAway(): void {
    this.line = null
    this.away = {
      since: performance.now(),
      absence: new Absence(this.session.state.view, MATCH_KINDS),
      timer: setTimeout(() => this.link.setAway(true), this.times.shownAway),
    }
    this.changed()
  }

  private disconnect(why: Refusal): void {
    const { line } = this
    clearTimeout(this.away?.timer)
    this.line = this.away = null
    line?.hangUp(why)
  }
}
