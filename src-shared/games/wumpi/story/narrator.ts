import type { Room } from '../../../cave/cave'
import { attackPassages, smellTeller } from '../../../chase/story/narrator'
import { CHASE } from '../../../chase/story/tellings'
import { canAct } from '../../../chase/view'
import type { LanNews } from '../../../lan/lan-view'
import { nameOf, namesOf } from '../../../lan/story/facts'
import type { Passage } from '../../../words/story-line'
import type { AtWumpiTable, WumpiNews, WumpiView } from '../view'
import { detectiveLives, LOW_ENERGY } from './facts'
import { killingsText } from './killings'
import { SIDES } from './sides'
import { OTHER_DEATHS, OWN_DEATHS, TELLINGS } from './tellings'

export function narrator() {
  const visited = new Set<Room>()
  const smells = smellTeller()
  let weak = false
  let truceOff = false

  function report(news: LanNews<WumpiNews>, { id, species, match }: AtWumpiTable): Passage[] {
    const { me } = match
    const side = SIDES[me?.species ?? species]
    switch (news.type) {
      case 'started':
        if (!me) return [['opening', CHASE.watching]]
        visited.add(me.room)
        return [['opening', side.started, { room: me.room }]]
      case 'moved': {
        const tellings = visited.has(news.room) ? side.returned : side.moved
        visited.add(news.room)
        return [['action', tellings, news]]
      }
      case 'carried':
        visited.add(news.room)
        return [['warning', TELLINGS.carried, news]]
      case 'rested':
        return [['action', TELLINGS.rested]]
      case 'dawn':
        return [['danger', me?.alive ? side.dawn : TELLINGS.watchedDawn]]
      case 'credited':
        return [['victory', side.credited, { victim: nameOf(news.victim, match), share: news.share }]]
      case 'died': {
        const blanks = { victim: nameOf(news.victim, match), killers: namesOf(news.killers, match) }
        if (news.victim === id) return [['danger', OWN_DEATHS[news.cause], blanks], ...howKilled(match)]
        // A living killer hears of it with the share.
        return news.killers.includes(id) && me?.alive ? [] : [['aside', OTHER_DEATHS[news.cause], blanks]]
      }
      case 'result': {
        const blanks = { result: match.resultText ?? '' }
        if (news.walkover) return [[news.winner === id ? 'victory' : 'opening', TELLINGS.walkover, blanks]]
        if (!news.final) return [['warning', TELLINGS.provisional, blanks]]
        if (news.winner === null) return [['opening', TELLINGS.drawn]]
        if (news.winner === id) return [['victory', side.won]]
        return [['opening', TELLINGS.lost, { name: nameOf(news.winner, match) }]]
      }
      default:
        return attackPassages(news, match)
    }
  }

  /** What has changed around the player, which no news announces. */
  function notice(match: WumpiView): Passage[] {
    if (!canAct(match)) return []
    const { energy, species } = match.me!
    const passages: Passage[] = !weak && energy <= LOW_ENERGY ? [['danger', SIDES[species].weak]] : []
    // The gap keeps a boss who rests at the threshold from being warned over and over.
    weak = energy <= (weak ? 1.5 : 1) * LOW_ENERGY
    if (truceOff || detectiveLives(match) || match.players.filter(({ alive }) => alive).length < 2)
      return passages
    truceOff = true
    return [...passages, ['warning', TELLINGS.noHumans]]
  }

  return (news: readonly LanNews<WumpiNews>[], view: AtWumpiTable): Passage[] => [
    ...news.flatMap((item) => report(item, view)),
    ...smells(news, view.match),
    ...notice(view.match),
  ]
}

function howKilled(match: WumpiView): Passage[] {
  const killings = match.me?.killedBy
  return killings ? [['warning', ['{how}'], { how: killingsText(killings, (id) => nameOf(id, match)) }]] : []
}
