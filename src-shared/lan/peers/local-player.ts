import { accept } from '../../base/result'
import { isTableRequest, type LanRequest } from '../lan-request'
import { isRunning, type Activity, type LanNews, type LanView } from '../lan-view'
import type { Listener, LocalPeers } from './local-peers'
import type { Peer } from './peer'
import type { Persona } from '../lobby/peer-context'
import { PendingRequest } from './pending-request'
import { refuseAction, type Reply } from './requests'
import { viewOf } from './views'
import { LIMITS } from '../wire/limits'
import type { Signer } from '../wire/packet'
import { wrongGame } from '../kind/refusals'
import type { MatchRecord } from '../match-record'
import type { Finished } from './summaries'

export interface PlayerOutput {
  news: LanNews[]
  /** A match may come a second time, to correct the first. */
  finished: Finished[]
  replies: { receipt: number; result: Reply }[]
  /** Whether the view may have changed, apart from its running clocks. */
  changed: boolean
}

const noOutput = (): PlayerOutput => ({ news: [], finished: [], replies: [], changed: false })

/** One person in a hub: their peer, their requests, and all that they are to be told. */
export class LocalPlayer {
  /** The peer that they act through. */
  private acting: Peer
  /** The peer that the network sees: another only while `acting` finishes with a table under a spent key. */
  private announced: Peer
  /** Its last match may yet have to be filed. */
  private lastActing: Peer | null = null
  private activity: Activity = { solo: null, daily: null }
  private waiting: PendingRequest | null = null
  private out = { ...noOutput(), changed: true }
  private revision = -1
  private readonly listener: Listener = {
    tell: (news) => this.tell(news),
    finish: (finished) => void this.out.finished.push(finished),
  }

  constructor(
    private readonly locals: LocalPeers,
    persona: Persona,
  ) {
    this.acting = this.announced = locals.add(persona, this.listener)
  }

  get id(): string {
    return this.announced.id
  }

  get persona(): Persona {
    return this.acting.persona
  }

  get signer(): Signer {
    return this.announced.context.signer
  }

  get wakeAt(): number {
    return this.waiting?.wakeAt ?? Infinity
  }

  tell(news: LanNews): void {
    this.out.news.push(news)
  }

  view(now: number): LanView {
    return viewOf(now, this.acting, this.announced.id)
  }

  record(now: number, id: string, ended: string): MatchRecord | null {
    return (this.acting.matches.get(id) ?? this.lastActing?.matches.get(id))?.record(now, ended) ?? null
  }

  setAway(now: number, away: boolean): void {
    this.acting.setAway(now, away)
    this.touch()
  }

  become(changes: Partial<Persona>): void {
    this.acting.become(changes)
    this.touch()
  }

  setActivity(changes: Partial<Activity>): void {
    this.activity = { ...this.activity, ...changes }
    this.touch()
  }

  greet(now: number): void {
    this.announced.greet(now)
    this.touch()
  }

  wentOnline(now: number): void {
    const { locals } = this
    if (locals.isSpent(this.announced)) {
      if (this.announced !== this.acting) locals.retire(now, this.announced)
      this.announced = locals.add(this.acting.persona, this.listener)
      this.reopenTable(now)
    }
    this.greet(now)
  }

  /** Only a table with nobody from another machine at it outlasts the network. Returns the bots that stay too. */
  goingOffline(now: number): Peer[] {
    const { acting, locals } = this
    const { position } = acting.seating
    const company = [...(position?.hosting.seats ?? []), ...(acting.matches.current?.seats ?? [])]
    const hostedHere = position && locals.has(position.host)
    if (!hostedHere || company.some(({ id }) => locals.isRemote(id))) acting.withdraw(now)
    this.touch()
    return locals.botsWith(acting)
  }

  withdraw(now: number): void {
    this.acting.withdraw(now)
  }

  /** Leaves for good, with a goodbye. */
  retire(now: number): void {
    for (const peer of new Set([this.acting, this.announced])) this.locals.retire(now, peer)
  }

  request(now: number, receipt: number, request: LanRequest): void {
    const reply = (result: Reply) => void this.out.replies.push({ receipt, result })
    if (this.waiting) this.attempt(now, true)
    if (isTableRequest(request)) {
      this.waiting = new PendingRequest(now, receipt, request)
      this.retry(now)
    } else {
      const known = this.acting.matches.current
      if (!known?.own) reply(refuseAction(this.acting))
      else if (!known.kind.actions.some(({ shape }) => shape.do.safeParse(request.do).success))
        reply(wrongGame(known.kind.title))
      else known.match.act(now, request, (result) => reply(result.ok ? accept({}) : result))
    }
    this.touch()
  }

  retry(now: number): void {
    if (this.waiting) this.attempt(now, !this.locals.online)
  }

  /** A spent key is given up as soon as it has no table to finish with. */
  dropSpentKey(now: number): void {
    if (this.acting !== this.announced && !this.acting.seating.position) this.actAsAnnounced(now)
  }

  noteStirred(peers: ReadonlySet<Peer>): void {
    if (peers.has(this.acting) && this.acting.seating.position) this.out.changed = true
  }

  takeOutput(): PlayerOutput {
    const { revision } = this.locals.roster
    const { out } = this
    out.changed ||= this.revision !== revision
    this.revision = revision
    this.out = noOutput()
    return out
  }

  /** Something was changed from outside: the peers must look again. */
  touch(): void {
    const { acting, announced } = this
    const { solo, daily } = this.activity
    const code = solo?.code && solo.code.length <= LIMITS.caseCodeBytes ? solo.code : ''
    acting.setPastime({ status: solo ? 'solo' : 'idle', case: code, grade: solo?.grade ?? null, daily })
    if (announced !== acting) {
      announced.setPastime({ status: 'playing', case: '', grade: null, daily })
      announced.become(acting.persona)
    }
    this.out.changed = true
  }

  private attempt(now: number, impatient: boolean): void {
    const waiting = this.waiting!
    const { receipt, request } = waiting
    // What asks for the next match must be heard by the network. The rest may name the old table or its bots.
    if (request.do === 'ready' || request.do === 'start') this.reopenTable(now)
    const here = this.acting.seating.position?.table
    const elsewhere = 'table' in request && (request.table ?? here) !== here
    const moving = elsewhere || request.do === 'open' || request.do === 'quick' || request.do === 'practice'
    const peer = moving && !this.acting.seating.fighting ? this.announced : this.acting
    const result = waiting.attempt(now, this.locals, peer, impatient)
    if (!result) return
    this.waiting = null
    if (result.ok && peer !== this.acting) this.actAsAnnounced(now)
    if (result.ok) this.reopenTable(now)
    const table = result.ok && result.value.table && this.acting.seating.position?.table
    this.out.replies.push({ receipt, result: table ? accept({ table }) : result })
    this.touch()
  }

  private actAsAnnounced(now: number): void {
    this.locals.retire(now, this.acting)
    this.lastActing = this.acting
    this.acting = this.announced
    this.touch()
  }

  /** Nobody can see a table under a spent key, so between matches it is set up again under the new one. */
  private reopenTable(now: number): void {
    const { locals, acting } = this
    if (acting === this.announced || !locals.online || isRunning(acting.matches.current?.phase(now))) return
    const host = acting.seating.position?.own
    const bots = locals.botsWith(acting).map((bot) => bot.persona)
    this.announced.become(acting.persona)
    this.actAsAnnounced(now)
    if (!host) return
    this.acting.seating.open(now, host.offer, host.hosting(now).practice ? 'practice' : 'plain')
    locals.settle(now)
    for (const bot of bots) if (bot.standing !== 'filler') locals.addBot(now, this.acting, bot)
    locals.settle(now)
  }
}
