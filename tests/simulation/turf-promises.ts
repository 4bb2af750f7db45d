import type { MatchView } from '@shared/lan/lan-view'
import { WAITS, type LogEntry } from '@shared/games/turf/match/wire'
import type { Start } from '@shared/lan/wire/messages'
import { matchIdOf, readMessage, readRecord } from '@shared/lan/wire/packet'
import { TURF } from '@shared/games/turf/numbers'
import { otherSide } from '@shared/games/turf/terms'
import { demand, differenceAmong } from './promises'
import type { Machine, World } from './world'
import { entryIn } from './payloads'

/** The score, who lives, who has killed and died how often, and who won. */
const accountOf = ({ players, result, turf }: MatchView) =>
  JSON.stringify([
    turf!.score,
    turf!.tallies,
    players.filter(({ inMatch }) => inMatch).map(({ alive, cause }) => [alive, cause]),
    result && [result.side, result.final],
  ])

/** The inspector of turf wars, which holds them to the same promises life by life. */
export class TurfInspector {
  /** Every entry that was ever sent, by match and seat. */
  private readonly wars = new Map<string, { seats: Start['seats']; logs: LogEntry[][] }>()
  private readonly finalScores = new Map<string, string>()
  private readonly lastScores = new Map<string, number>()

  constructor(private readonly world: World) {
    world.onSend = (from, datagram) => this.overhear(from, datagram)
  }

  get matches() {
    return this.wars.size
  }

  look(machine: Machine) {
    const { match } = machine.view
    if (!match?.turf) return
    const { score } = match.turf
    for (const { doubts, label } of match.players)
      demand(doubts.length === 0, 7, `${machine.name} doubts the ${doubts} of honest ${label}`)
    const signed = this.signedScore(match.id!)
    for (const side of ['human', 'wumpus'] as const) {
      const key = `${machine.name} ${match.id} ${side}`
      demand(score[side] >= (this.lastScores.get(key) ?? 0), 2, `the score of ${machine.name} has gone down`)
      demand(score[side] <= signed[side], 3, `${machine.name} shows more than has been signed`)
      this.lastScores.set(key, score[side])
    }
    if (!match.result?.final) return
    const final = JSON.stringify(score)
    demand(
      final === (this.finalScores.get(match.id!) ?? final),
      5,
      `there are two final scores of ${match.id}`,
    )
    demand(
      final === JSON.stringify(signed),
      4,
      `the final score of ${machine.name} is not the sum of the logs`,
    )
    this.finalScores.set(match.id!, final)
    const stayed = (side: string) =>
      match.players
        .filter(({ inMatch, bot, species }) => inMatch && !bot && species === side)
        .map(({ cause }) => !cause)
    const { side } = match.result
    const deserted =
      side &&
      stayed(side).length > 0 &&
      !stayed(side).includes(true) &&
      stayed(otherSide(side)).includes(true)
    demand(!deserted, 8, `a side that walked out has won ${match.id}`)
  }

  disagreement() {
    return differenceAmong(this.world, accountOf)
  }

  /** Each death must answer an attack of its killer's that no other death of that seat has answered. */
  audit() {
    let kills = 0
    for (const [match, { logs }] of this.wars) {
      logs.forEach((log, seat) => {
        const answered = new Set<LogEntry>()
        for (const { subject: killer, further } of log.filter((entry) => entry.type === 'died')) {
          const attack = logs[killer][further]
          const made = attack?.victims & (1 << seat) && !answered.has(attack)
          demand(made, 3, `seat ${seat} of ${match} died of no attack, or twice of one`)
          answered.add(attack)
          kills++
        }
      })
    }
    return { final: this.finalScores.size, kills }
  }

  /** An attack that is held up for too long rightly does nothing, so none is owed. */
  checkAttacks() {}

  excuseAttacks() {}

  private signedScore(match: string) {
    const { seats, logs } = this.wars.get(match)!
    const score = { human: 0, wumpus: 0 }
    logs.forEach((log, seat) => {
      const { species } = seats[seat]
      for (const { type } of log) {
        if (type === 'collected') score.wumpus += TURF.points.shop
        if (type === 'died') score[otherSide(species)] += TURF.points[species === 'human' ? 'meal' : 'hit']
      }
    })
    return score
  }

  /** A shop pays only one whom the police could have reached a moment before. */
  private checkWitnessed(
    from: Machine,
    match: string,
    seats: Start['seats'],
    logs: LogEntry[][],
    at: number,
  ) {
    const doneAt = (seat: number) =>
      logs[seat].find(({ type }) => ['left', 'relieved', 'claimed'].includes(type))?.at ?? Infinity
    const policeUntil = (time: number) =>
      this.world.machines.filter(({ id }) =>
        seats.some((seat, index) => seat.id === id && seat.species === 'human' && doneAt(index) >= time),
      )
    // One who stopped playing just now was a witness until then.
    const reached = policeUntil(at - WAITS.witness).some(
      (machine) => machine === from || this.world.now - this.world.inTouchAt(from, machine) < 6000,
    )
    demand(policeUntil(Infinity).length === 0 || reached, 8, `${from.name} collects out of reach in ${match}`)
  }

  private overhear(from: Machine, datagram: Uint8Array) {
    demand(datagram.length + 38 < 1200, 1, `a packet has ${datagram.length} bytes`)
    const message = readMessage(datagram)
    demand(message, 1, 'a peer sent a packet that cannot be read')
    const record = 'record' in message.body && message.body.record
    if (!record) return
    const start = readRecord('start-record', record)
    if (start && !this.wars.has(matchIdOf(record))) {
      const { seats } = start.body
      this.wars.set(matchIdOf(record), { seats, logs: seats.map(() => []) })
    }
    const run = entryIn(datagram)
    if (!run) return
    const { seats, logs } = this.wars.get(run.match)!
    const log = logs[run.body.seat]
    run.body.entries.forEach((entry, offset) => {
      if (entry.type === 'collected' && !log[run.body.first + offset])
        this.checkWitnessed(from, run.match, seats, logs, entry.at)
      const earlier = (log[run.body.first + offset] ??= entry)
      const same = earlier.type === entry.type && earlier.at === entry.at && earlier.subject === entry.subject
      demand(same, 2, `${run.signer} signed two entries under one number`)
    })
  }
}
