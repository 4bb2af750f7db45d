import { GUEST_LIMITS } from '@shared/guests/limits'
import type { Invitation } from '@shared/guests/status'
import { betterTableToShow, SCREEN_TIMES } from '@shared/guests/table-on-screen'
import { DONE, refuse, type Refusal, type Result } from '@shared/base/result'
import { MatchSession } from '@shared/lan/session/match-session'
import QuickLRU from 'quick-lru'
import { matchFeed, type MatchFeed } from '../handlers/match-feed'
import type { GuestLink, LanSession } from '../lan/lan-session'
import { today } from '../lan/today'
import type { BrowserLine } from './browser-line'
import { screenAnswerer } from './guest-intents'

const LOOK_MS = 500
const TOO_MANY = refuse('full', `There are ${GUEST_LIMITS.screens} big screens already.`)

/** The big screens share one watcher, which is on the network while any of them is connected. */
export class BigScreens {
  private readonly lines = new Set<BrowserLine>()
  private readonly addresses = new QuickLRU<string, true>({ maxSize: 64 })
  private watcher: { link: GuestLink; feed: MatchFeed; timer: NodeJS.Timeout } | null = null

  constructor(
    private readonly lan: LanSession,
    private readonly changed: () => void,
  ) {}

  get count(): number {
    return this.lines.size
  }

  /** A projector whose Wi-Fi has dropped is no newcomer. */
  hasShownAt(address: string): boolean {
    return this.addresses.has(address)
  }

  add(line: BrowserLine, invitation: Invitation): Result<null> {
    if (this.lines.size >= GUEST_LIMITS.screens) return TOO_MANY
    const { link, feed } = (this.watcher ??= this.startWatching())
    line.send({ type: 'invitation', invitation })
    line.send({ type: 'welcome', ticket: null, lan: feed.snapshot(), seatLost: false })
    this.lines.add(line)
    this.addresses.set(line.address, true)
    line.answerWith(screenAnswerer(link, feed))
    line.once('end', () => this.remove(line))
    this.changed()
    return DONE
  }

  show(invitation: Invitation): void {
    for (const line of this.lines) line.send({ type: 'invitation', invitation })
  }

  hangUp(why: Refusal): void {
    for (const line of this.lines) line.hangUp(why)
  }

  private remove(line: BrowserLine): void {
    this.lines.delete(line)
    if (this.lines.size === 0) {
      clearInterval(this.watcher!.timer)
      this.watcher!.link.leave()
      this.watcher = null
    }
    this.changed()
  }

  private startWatching() {
    const link = this.lan.addGuest({ name: 'Big screen', species: 'human' })
    const session = new MatchSession(link, { player: 'program', today })
    const feed = matchFeed(session, (change) =>
      this.lines.forEach((line) => line.send({ type: 'lan', change })),
    )
    let playingAt = -Infinity
    const timer = setInterval(() => {
      const { view } = session.state
      if (view.match?.phase === 'playing') playingAt = performance.now()
      const replaying = performance.now() < playingAt + SCREEN_TIMES.end + SCREEN_TIMES.replay
      const table = betterTableToShow(view, replaying)
      if (table) void link.request({ do: 'watch', table })
    }, LOOK_MS)
    return { link, feed, timer }
  }
}
