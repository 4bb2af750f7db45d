import type { Room } from '../../cave/cave'
import type { LanNews, LanView, MatchView, OwnView } from '../lan-view'
import { listOf } from '../../base/text'
import type { Sense } from '../terms'
import { Deck } from '../../words/deck'
import type { StoryLine } from '../../words/story-line'
import { championsOf, claimText, detectiveLives, nameOf, namesOf, resultText, senseKey } from './facts'
import { killingsText } from '../../games/wumpi/story/killings'
import { SIDES } from './sides'
import { COMMON, OTHER_DEATHS, OWN_DEATHS, type Passage } from './tellings'
import { turfPassages } from '../../games/turf/story/story'

/** At or under this much energy, a player is warned. */
export const LOW_ENERGY = 20

/** Tells one player's story. Give it every batch of news with its view, and views that come with none. */
export class MatchNarrator {
  private matchId: string | null = null
  private turn = 0
  private deck = new Deck('')
  private readonly visited = new Set<Room>()
  private sensed: string[] = []
  private weak = false
  private truceOff = false
  /** Those of whom the player has been told that they cannot join. */
  private leftOut: string[] = []

  tell(news: readonly LanNews[], view: LanView): StoryLine[] {
    const id = view.match?.id ?? null
    if (id !== this.matchId) this.begin(id)
    const arrived = news.some(({ type }) => type === 'moved' || type === 'carried' || type === 'returned')
    // After a miss, whoever is still in the room is news again.
    const missed = news.some(({ type }) => type === 'missed') && view.match?.me?.species === 'wumpus'
    if (arrived || missed) this.sensed = []

    // Whoever has just been jumped on is not news as a smell too.
    if (news.some(({ type }) => type === 'pounced')) {
      this.sensed = view.match?.me?.senses.filter(({ where }) => where === 'here').map(senseKey) ?? []
    }

    const passages = [
      ...news.flatMap((item) => this.report(item, view)),
      ...seriesWon(news, view.match),
      ...this.noticeLeftOut(view),
      ...this.notice(view.match, arrived || missed),
    ]
    if (passages.length > 0) this.turn += 1
    return passages.map(([tone, tellings, blanks = {}]) => ({
      turn: this.turn,
      tone,
      text: this.deck.draw(tellings, blanks),
    }))
  }

  private begin(matchId: string | null): void {
    this.matchId = matchId
    this.deck = new Deck(matchId ?? '')
    this.visited.clear()
    this.sensed = []
    this.weak = this.truceOff = false
  }

  private report(news: LanNews, view: LanView): Passage[] {
    const { match } = view
    if (news.type === 'table-closed') return [['warning', ['{message}'], news]]
    if (news.type === 'joined' || news.type === 'departed') {
      // Comings and goings elsewhere are noise to somebody who is being hunted.
      return match?.phase === 'playing' ? [] : [['aside', COMMON[news.type], { name: news.label }]]
    }
    if (!match) return []
    const inTurfWar = match.turf && turfPassages(news, view, match)
    if (inTurfWar) return inTurfWar
    const side = SIDES[match.me?.species ?? view.species]

    switch (news.type) {
      case 'countdown':
        return [['aside', COMMON.countdown]]
      case 'started':
        if (news.room === null) return [['opening', COMMON.watching]]
        this.visited.add(news.room)
        return [['opening', side.started, { room: news.room }]]
      case 'moved': {
        const tellings = this.visited.has(news.room) ? side.returned : side.moved
        this.visited.add(news.room)
        return [['action', tellings, news]]
      }
      case 'carried':
        this.visited.add(news.room)
        return [['warning', COMMON.carried, news]]
      case 'fired': {
        const flight = `${news.flight.length > 1 ? 'through' : 'into'} ${listOf(news.flight)}`
        return [['action', news.struck ? COMMON.struck : COMMON.wasted, { flight }]]
      }
      case 'pounced':
        return [['action', COMMON.pounced, news]]
      case 'missed':
        return [['action', side.missed]]
      case 'rested':
        return [['action', COMMON.rested]]
      case 'credited':
        return [['victory', side.credited, { victim: nameOf(news.victim, match), share: news.share }]]
      case 'died': {
        const blanks = { victim: nameOf(news.victim, match), killers: namesOf(news.killers, match) }
        if (news.victim === view.id) return [['danger', OWN_DEATHS[news.cause], blanks], ...howKilled(match)]
        // A living killer hears of it with the share.
        if (news.killers.includes(view.id) && match.me?.alive) return []
        return [['aside', OTHER_DEATHS[news.cause], blanks]]
      }
      case 'dawn':
        return [['danger', match.me?.alive ? side.dawn : COMMON.watchedDawn]]
      case 'result':
        if (!news.final) {
          const blanks = { result: resultText(view) ?? '' }
          if (news.walkover)
            return [[news.winner === view.id ? 'victory' : 'opening', COMMON.walkover, blanks]]
          return [['warning', COMMON.provisional, blanks]]
        }
        if (news.winner === null) return [['opening', COMMON.drawn]]
        if (news.winner === view.id) return [['victory', side.won]]
        return [['opening', COMMON.lost, { name: nameOf(news.winner, match) }]]
      case 'resumed':
      case 'overturned':
        return [['warning', COMMON[news.type]]]
      case 'one-way':
        return [['warning', COMMON.oneWay, { name: nameOf(news.player, match) }]]
      case 'doubted':
        return [
          ['warning', COMMON.doubted, { name: nameOf(news.player, match), claim: claimText(news.doubt) }],
        ]
      default:
        return []
    }
  }

  private noticeLeftOut({ match, roster }: LanView): Passage[] {
    const told = this.leftOut
    if (match?.phase === 'playing' || match?.phase === 'countdown') return []
    const leftOut = match?.game === 'turf' ? roster.filter(({ classicOnly, bot }) => classicOnly && !bot) : []
    this.leftOut = leftOut.map(({ id }) => id)
    return leftOut
      .filter(({ id }) => !told.includes(id))
      .map(({ label }) => ['warning', COMMON.classicOnly, { name: label }])
  }

  /** What has changed around the player, which no news announces. */
  private notice(match: MatchView | null, arrived: boolean): Passage[] {
    if (match?.phase !== 'playing' || match.result || !match.me?.alive) return []
    const { me } = match
    const senses = new Map(me.senses.map((sense) => [senseKey(sense), sense]))
    const passages = [...senses]
      .filter(([key]) => !this.sensed.includes(key))
      .map(([, sense]) => smell(sense, me, arrived))
    this.sensed = [...senses.keys()]
    if (match.turf) return passages

    if (!this.weak && me.energy <= LOW_ENERGY) passages.push(['danger', SIDES[me.species].weak])
    // The gap keeps a boss who rests at the threshold from being warned over and over.
    this.weak = me.energy <= (this.weak ? 1.5 : 1) * LOW_ENERGY

    const rivals = match.players.filter(({ alive }) => alive).length > 1
    if (!this.truceOff && rivals && !detectiveLives(match)) {
      this.truceOff = true
      passages.push(['warning', COMMON.noHumans])
    }
    return passages
  }
}

function howKilled(match: MatchView): Passage[] {
  const killings = match.me?.killedBy
  return killings ? [['warning', ['{how}'], { how: killingsText(killings, (id) => nameOf(id, match)) }]] : []
}

function seriesWon(news: readonly LanNews[], match: MatchView | null): Passage[] {
  const settled = news.some((item) => item.type === 'result' && (item.final || item.walkover))
  const champions = settled && match ? championsOf(match) : []
  if (champions.length === 0) return []
  return [['victory', COMMON.series, { wins: match!.firstTo!, names: namesOf(champions, match!) }]]
}

function smell({ kind, where, room }: Sense, me: OwnView, arrived: boolean): Passage {
  if (kind === 'pit' || kind === 'wombat') return ['warning', COMMON[kind]]
  const side = SIDES[me.species]
  // A boss who comes through the door is attacking: this is no time to say that he must step out first.
  if (where === 'here' && kind === 'wumpus' && !arrived) return ['danger', COMMON.burstIn]
  if (where === 'here') return ['danger', side[`${kind}Here`]]
  return room === undefined ? ['danger', side[`${kind}Near`]] : ['warning', side.wumpusResting, { room }]
}
