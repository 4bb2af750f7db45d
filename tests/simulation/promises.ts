import type { MatchView } from '@shared/lan/lan-view'

import { WAITS, type Ending, type Kill } from '@shared/games/wumpi/match/wire'
import { matchIdOf, peek, readMessage, readRecord, type Header } from '@shared/lan/wire/packet'
import { energyIn } from '@shared/games/wumpi/vitals'
import type { Machine, World } from './world'
import { entryIn, messageIn } from './payloads'

export function demand(holds: unknown, promise: number, broken: string): asserts holds {
  if (!holds) throw new Error(`Promise ${promise} is broken: ${broken}`)
}

/** For any game: one who walked out has not won by it, and the log and the record tell one story. */
export function checkResults(machine: Machine) {
  for (const summary of new Map(machine.finished.map((each) => [each.id, each])).values()) {
    const won = summary.result === 'won' || summary.result === 'walkover'
    demand(!(won && summary.cause === 'left'), 8, `${machine.name} has won by leaving`)
    const record = machine.record(summary.id)
    if (!record?.outcome) continue
    demand(
      record.outcome === summary.result,
      9,
      `${machine.name} logs ${summary.result}, and records ${record.outcome}`,
    )
    demand(
      won === !!record.winners?.includes(record.own),
      9,
      `the record of ${machine.name} has other winners`,
    )
  }
}

interface Attack {
  at: number
  match: string
  victim: Machine
  datagrams: Uint8Array[]
  /** Whether nothing but loss has stood in its way. */
  owed: boolean
}

/** Who lives, who killed whom and who won. */
const accountOf = ({ players, result }: MatchView) =>
  JSON.stringify([
    players.filter(({ inMatch }) => inMatch).map(({ alive, cause, killers }) => [alive, cause, killers]),
    result && [result.winner, result.final],
  ])

/** The match on which two running machines differ, if there is one. */
export function differenceAmong(world: World, accountOf: (match: MatchView) => string): string | null {
  const accounts = new Map<string, string>()
  for (const machine of world.running) {
    const { match } = machine.view
    if (!match?.id) continue
    const account = accountOf(match)
    const other = accounts.get(match.id) ?? account
    if (other !== account) return `${machine.name} holds ${account} against ${other}`
    accounts.set(match.id, account)
  }
  return null
}

/** Watches the wire and every screen, as nobody in the game can, and holds them to the protocol's promises. */
export class Inspector {
  /** By match, then by signer. */
  private readonly endings = new Map<string, Map<string, Ending>>()
  private readonly finalWinners = new Map<string, string | null>()
  private readonly seats = new Map<string, string[]>()
  private readonly attacks = new Map<string, Attack>()
  private readonly newsFrom = new Map<Machine, string | null | undefined>()
  private readonly made = new Set<string>()
  private readonly told = new Set<string>()

  constructor(private readonly world: World) {
    world.onSend = (from, datagram) => this.overhear(from, datagram)
    world.onNews = (machine, news) => {
      const { match } = machine.view
      // One batch may hold the last news of one match and the first of the next.
      for (const item of news) {
        if (item.type === 'countdown' || item.type === 'started') this.newsFrom.delete(machine)
        const id = this.newsFrom.get(machine) ?? match?.id
        if (item.type === 'died') this.once(`${machine.name} saw ${item.victim} die in ${id}`, 2)
        if (item.type === 'credited') this.once(`${machine.name} took from ${item.victim} in ${id}`, 3)
      }
      this.newsFrom.set(machine, match?.id)
      this.look(machine, match)
    }
  }

  get matches() {
    return this.seats.size
  }

  /** What must hold of a screen at any moment. */
  look(machine: Machine, match = machine.view.match) {
    if (!match?.id) return
    const { id, me, ledger, players, result } = match
    for (const player of players) {
      demand(
        player.doubts.length === 0,
        7,
        `${machine.name} doubts the ${player.doubts} of honest ${player.label}`,
      )
      const seenDead = this.told.has(`${machine.name} saw ${player.id} die in ${id}`)
      demand(!(seenDead && player.alive), 2, `${machine.name} shows ${player.label} alive again`)
    }
    if (me && ledger) {
      demand(energyIn(ledger) === me.energy, 4, `the ledger of ${machine.name} does not give its energy`)
      const due = players.filter(({ killers }) => killers.includes(machine.id))
      const most = due.reduce((sum, { share }) => sum + share, 0)
      demand(ledger.won <= most, 3, `${machine.name} has won ${ledger.won}, of ${most} left to it`)
    }
    if (!result?.final) return
    if (!this.finalWinners.has(id)) this.finalWinners.set(id, result.winner)
    demand(this.finalWinners.get(id) === result.winner, 5, `there are two final results of ${id}`)
  }

  disagreement() {
    return differenceAmong(this.world, accountOf)
  }

  audit() {
    const endings = this.auditLedgers()
    return { final: endings.length, kills: endings.flat().filter(({ killers }) => killers.length > 0).length }
  }

  /** Returns the endings of the matches that are final. */
  private auditLedgers(): Ending[][] {
    return [...this.finalWinners.keys()].map((match) => {
      const endings = [...this.endings.get(match)!.values()]
      const total = (part: (ending: Ending) => number) =>
        endings.reduce((sum, ending) => sum + part(ending), 0)
      const offered = total(({ share, killers }) => share * killers.length)
      const won = total(({ ledger }) => ledger.won)
      demand(won <= offered, 3, `${won} was credited in ${match}, of ${offered} shared out`)
      const lapsed = total(({ ledger }) => ledger.lost) - won
      const held = total(({ cause, ledger }) => (cause ? 0 : energyIn(ledger)))
      const given = total(({ ledger }) => ledger.born + ledger.rested)
      const balances = lapsed >= 0 && given === held + total(({ ledger }) => ledger.spent) + lapsed
      demand(balances, 4, `the ledger of ${match} does not balance`)
      return endings
    })
  }

  /** Loss alone must not save a victim: unless it is already dead, it hears of every attack. */
  checkAttacks() {
    for (const [key, { at, match, victim, datagrams, owed }] of this.attacks) {
      if (this.world.now < at + WAITS.killPatience + 500) continue
      const settled =
        this.endings.get(match)?.has(victim.id) || datagrams.some((sent) => victim.heard.has(sent))
      demand(settled || !owed, 4, `an attack on ${victim.name} never reached it`)
      this.attacks.delete(key)
    }
  }

  /** A partition, a crash or a sleep may well keep an attack from its victim. */
  excuseAttacks() {
    for (const attack of this.attacks.values()) attack.owed = false
  }

  private overhearKill(from: Machine, datagram: Uint8Array, { match, attack, victims }: Kill) {
    for (const { seat } of victims) {
      this.made.add(`${(peek(datagram) as Header).id} ${match} ${attack} ${this.seats.get(match)![seat]}`)
      const victim = this.world.machines.find(({ id }) => id === this.seats.get(match)![seat])
      if (!victim || victim === from) continue
      const key = `${(peek(datagram) as Header).id} ${match} ${attack} ${seat}`
      if (!this.attacks.has(key)) {
        const owed =
          victim.side === from.side && !victim.deaf && victim.state === 'running' && from.state === 'running'
        this.attacks.set(key, { at: this.world.now, match, victim, datagrams: [], owed })
      }
      this.attacks.get(key)!.datagrams.push(datagram)
    }
  }

  private once(event: string, promise: number) {
    demand(!this.told.has(event), promise, `${event} twice`)
    this.told.add(event)
  }

  private overhear(from: Machine, datagram: Uint8Array) {
    demand(datagram.length + 38 < 1200, 1, `a packet has ${datagram.length} bytes`)
    const message = readMessage(datagram)
    demand(message, 1, 'a peer sent a packet that cannot be read')
    if (messageIn(datagram)?.type === 'kill') this.overhearKill(from, datagram, messageIn(datagram))
    if (message.operation === 'start') {
      const { record } = message.body
      const ids = readRecord('start-record', record)!.body.seats.map(({ id }) => id)
      this.seats.set(matchIdOf(record), ids)
    }
    const entry = entryIn(datagram)
    if (!entry) return
    const { signer, match, body } = entry
    if (!this.endings.has(match)) this.endings.set(match, new Map())
    const endings = this.endings.get(match)!
    body.killers.forEach((killer, place) => {
      const made = this.made.has(`${this.seats.get(match)![killer]} ${match} ${body.blows[place]} ${signer}`)
      demand(made, 3, `${signer} names a killer who never attacked`)
    })
    const earlier = endings.get(signer) ?? body
    demand(JSON.stringify(earlier) === JSON.stringify(body), 2, `${signer} signed two endings`)
    endings.set(signer, body)
  }
}
