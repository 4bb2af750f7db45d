import { GUEST_LIMITS } from '@shared/guests/limits'
import type { Invitation } from '@shared/guests/status'
import { betterTableToShow } from '@shared/guests/table-on-screen'
import { DONE, refuse, type Refusal, type Result } from '@shared/base/result'
import { MatchSession } from '@shared/lan/session/match-session'
import QuickLRU from 'quick-lru'
import { matchFeed, type MatchFeed } from '../handlers/match-feed'
import type { GuestLink, LanSession } from '../lan/lan-session'
import { today } from '../lan/today'
import type { BrowserLine } from './browser-line'
import { randomKey } from './door'
import { screenAnswerer } from './guest-intents'
import type { EndedVisits } from './guest-list'

const LOOK_MS = 250
/** The watcher outlasts the last screen by this long, so that a reload finds the match where it was. */
const LINGER_MS = 60_000
const TOO_MANY = refuse('full', `There are ${GUEST_LIMITS.screens} big screens already.`)
const REPLACED = refuse('screen-replaced', 'This big screen is showing in another tab now.')

export interface Screen {
  browser?: string
  /** Whether it is the host's own window. */
  own: boolean
}

/** The big screens, by their tickets. They share one watcher. */
export class BigScreens {
  private readonly known = new QuickLRU<string, Screen>({ maxSize: 64 })
  private readonly lines = new Map<string, BrowserLine>()
  private watcher: { link: GuestLink; feed: MatchFeed; timer: NodeJS.Timeout } | null = null
  private lingering?: NodeJS.Timeout

  constructor(
    private readonly lan: LanSession,
    private readonly ended: EndedVisits,
    private readonly changed: () => void,
  ) {}

  get count(): number {
    return this.lines.size
  }

  find(ticket: string): Screen | undefined {
    return this.known.get(ticket)
  }

  admit(line: BrowserLine, screen: Screen, invitation: Invitation, ticket = randomKey()): Result<null> {
    this.lines.get(ticket)?.hangUp(REPLACED)
    if (this.lines.size >= GUEST_LIMITS.screens) return TOO_MANY
    clearTimeout(this.lingering)
    const { link, feed } = (this.watcher ??= this.startWatching())
    line.push('invitation', invitation)
    line.push('welcome', { as: 'screen', ticket, lan: feed.snapshot(), notes: [] })
    this.known.set(ticket, screen)
    this.lines.set(ticket, line)
    line.answerWith(screenAnswerer(link, feed))
    line.once('end', () => {
      this.lines.delete(ticket)
      if (this.lines.size === 0) this.lingering = setTimeout(() => this.stopWatching(), LINGER_MS)
      this.changed()
    })
    this.changed()
    return DONE
  }

  show(invitation: Invitation): void {
    for (const line of this.lines.values()) line.push('invitation', invitation)
  }

  /** Their tickets let them back no more. */
  dismiss(why: Refusal, chosen: (screen: Screen) => boolean): void {
    for (const [ticket, screen] of [...this.known]) {
      if (!chosen(screen)) continue
      this.known.delete(ticket)
      this.ended.set(ticket, why)
    }
    for (const [ticket, line] of this.lines) if (!this.known.has(ticket)) line.hangUp(why)
  }

  close(why: Refusal): void {
    this.dismiss(why, () => true)
    this.stopWatching()
  }

  private startWatching() {
    const link = this.lan.addGuest({ name: 'Big screen', species: 'human', stage: true })
    const session = new MatchSession(link, { player: 'program', today })
    const feed = matchFeed(session, (update) => this.lines.forEach((line) => line.push('lan', update)))
    const timer = setInterval(() => {
      const table = betterTableToShow(session.state.view)
      if (table) void link.request({ do: 'watch', table })
    }, LOOK_MS)
    return { link, feed, timer }
  }

  private stopWatching(): void {
    clearTimeout(this.lingering)
    clearInterval(this.watcher?.timer)
    this.watcher?.link.leave()
    this.watcher = null
  }
}
