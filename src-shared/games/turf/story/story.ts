import { attackPassages, smellTeller } from '../../../chase/story/narrator'
import { CHASE } from '../../../chase/story/tellings'
import type { LanNews } from '../../../lan/lan-view'
import { hasWon, nameOf, namesOf } from '../../../lan/story/facts'
import { isSettled } from '../../../lan/terms'
import type { Tellings } from '../../../words/deck'
import type { Passage } from '../../../words/story-line'
import { TURF } from '../numbers'
import type { AtTurfTable, TurfNews } from '../view'
import { deathText, REMARK_TEXTS, scoreText } from './facts'

const TELLINGS = {
  human: {
    started: [
      'The mob is shaking down the shops. You start in {room}: get a smell or an alarm, and fire on it.',
      'The captain wants the district back by morning. You are in {room}. Fire only on a lead.',
    ],
    killed: [
      '{victim} goes down. {points} for the police. {score}.',
      'You drop {victim}, for {points}. {score}.',
    ],
    alarm: [
      'An alarm in {room}: {name} has collected. {score}.',
      'A bell rings in {room}. The mob has been paid. {score}.',
    ],
    gunshot: ['{name} fires from {room}.'],
    returned: ['The doctor signs you out at {room}.', 'A new hat, and back on the beat in {room}.'],
  },
  wumpus: {
    started: [
      'It is collection night. You start in {room}: make the round of the shops, and eat whoever objects.',
      'The shops are behind with their payments. You are in {room}. Mind the police.',
    ],
    killed: [
      '{victim} goes down in one. {points} for the mob. {score}.',
      'You eat {victim}, for {points}. {score}.',
    ],
    alarm: ['{name} collects in {room}. {score}.'],
    gunshot: ['A shot: a detective is in {room}.', 'Gunfire from {room}. Now you know where he stands.'],
    returned: [
      'Your lawyer has you out, in {room}.',
      'The reports were exaggerated. You are back, in {room}.',
    ],
  },
  moved: ['You are in {room}.'],
  collecting: ['You lean on the counter in {room}.', 'The till in {room} opens, slowly.'],
  collected: ['Paid in full. The alarm tells everybody that you are in {room}. {score}.'],
  interrupted: ['A detective walks in, and the till shuts.'],
  shop: ['A shop opens in {room}.'],
  died: ['{verb} by {killer}. {why} {score}.'],
  otherDied: ['{killer} gets {victim}. {score}.'],
  pointed: ['{name}: look at {room}.'],
  said: ['{name}: {remark}'],
  vanished: [
    '{name} is out of touch: off the map, and scoring nothing, until that changes. Time that a whole side misses is added on.',
  ],
  relieved: ['{name} has skipped town. A bot takes the seat.'],
  left: ['{victim} has skipped town.'],
  awaited: ['{result} Somebody’s last seconds have yet to come in.'],
  reappeared: ['{name} is heard again, and back on the map.'],
  lastCall: ['Half a minute to go. {score}.'],
  result: ['{result} {score}.'],
} as const satisfies Record<string, Tellings | Record<string, Tellings>>

export function narrator() {
  const smells = smellTeller()
  return (news: readonly LanNews<TurfNews>[], view: AtTurfTable): Passage[] => [
    ...news.flatMap((item) => report(item, view)),
    ...smells(news, view.match),
  ]
}

function report(news: LanNews<TurfNews>, view: AtTurfTable): Passage[] {
  const { match } = view
  const side = match.me?.species
  const words = TELLINGS[side ?? 'human']
  const score = scoreText(match.turf!.score)
  const name = 'player' in news ? nameOf(news.player, match) : ''
  const room = 'room' in news ? news.room : (match.me?.room ?? '')
  const blanks = { score, name, room }
  const own = 'player' in news && news.player === view.id

  switch (news.type) {
    case 'started':
      return [['opening', side ? words.started : CHASE.watching, blanks]]
    case 'moved':
      return [['action', TELLINGS.moved, blanks]]
    case 'collecting':
      return [['action', TELLINGS.collecting, blanks]]
    case 'interrupted':
      return [['warning', TELLINGS.interrupted]]
    case 'collected':
      if (own) return [['victory', TELLINGS.collected, blanks]]
      return [[side === 'human' ? 'warning' : 'aside', words.alarm, blanks]]
    case 'gunshot':
      return [[side === 'wumpus' ? 'warning' : 'aside', words.gunshot, blanks]]
    case 'returned':
      return [['opening', words.returned, blanks]]
    case 'shop-opened':
      return [['aside', TELLINGS.shop, blanks]]
    case 'pointed':
      return [['aside', TELLINGS.pointed, blanks]]
    case 'said':
      return [['aside', TELLINGS.said, { name, remark: REMARK_TEXTS[news.remark] }]]
    case 'vanished':
    case 'reappeared':
    case 'relieved':
      return [['warning', TELLINGS[news.type], blanks]]
    case 'last-call':
      return [['danger', TELLINGS.lastCall, blanks]]
    case 'died': {
      const [victim, killer] = [nameOf(news.victim, match), namesOf(news.killers, match)]
      if (news.cause === 'left') return [['aside', TELLINGS.left, { victim }]]
      const death = match.turf!.own?.death
      if (news.victim === view.id) {
        const verb = news.cause === 'shot' ? 'Shot' : 'Eaten'
        return [['danger', TELLINGS.died, { verb, killer, why: death ? deathText(death) : '', score }]]
      }
      if (!news.killers.includes(view.id)) return [['aside', TELLINGS.otherDied, { killer, victim, score }]]
      return [
        ['victory', words.killed, { victim, score, points: TURF.points[side === 'human' ? 'hit' : 'meal'] }],
      ]
    }
    case 'result': {
      const result = match.resultText ?? ''
      if (!isSettled(news)) return [['warning', TELLINGS.awaited, { result }]]
      return [[hasWon(view) ? 'victory' : 'opening', TELLINGS.result, { result, score }]]
    }
    default:
      return attackPassages(news, match)
  }
}
