import { clockText, listOf } from '../../../base/text'
import { FATES, smellsText } from '../../../chase/story/facts'
import { hasArrived } from '../../../chase/story/narrator'
import { canAct } from '../../../chase/view'
import type { LanNews } from '../../../lan/lan-view'
import { nameOf, namesOf } from '../../../lan/story/facts'
import { isSettled } from '../../../lan/terms'
import { HAZARD_NAMES, mapLines, MARK_NAMES } from '../../../words/facts'
import { DISTRICT } from '../district'
import type { AtWumpiTable, Notes, WumpiNews, WumpiPlayer, WumpiView } from '../view'
import { obituaryOf } from './obituaries'

/** At or under this much energy, a player is warned. */
export const LOW_ENERGY = 20

export const detectiveLives = ({ players }: WumpiView): boolean =>
  players.some(({ species, alive }) => species === 'human' && alive)

/** "alive", "shot by Sam and Kit". */
export function fateText(player: WumpiPlayer, match: WumpiView): string {
  if (player.cause) return FATES[player.cause](namesOf(player.killers, match))
  if (player.contact === 'counted-out') return 'counted out'
  return match.result?.winner === player.id ? 'the winner' : 'alive'
}

export function situationText({ match }: AtWumpiTable): string {
  const { me, players, dawnMs, resultText } = match
  if (resultText) return resultText
  const living = players.filter((player) => player.alive)
  const dawn = dawnMs === 0 ? 'Dawn has come.' : `Dawn in ${clockText(dawnMs ?? 0)}.`
  const field = `${living.length} of ${players.length} alive. ${dawn}`
  if (me?.alive)
    return `Room ${me.room}${me.resting ? ', resting' : ''}. Exits ${listOf(me.exits)}. Energy ${me.energy}. ${smellsText(me)} ${field}`
  const seen = living.flatMap(({ id, room }) => (room === null ? [] : `${nameOf(id, match)} in ${room}`))
  return `You are ${me ? 'dead' : 'watching'}. ${field}${seen.length > 0 ? ` Last seen: ${listOf(seen)}.` : ''}`
}

export function bulletin(news: readonly LanNews<WumpiNews>[], view: AtWumpiTable): string[] {
  const { match } = view
  if (canAct(match) && hasArrived(news)) return [situationText(view)]
  if (!news.some((item) => item.type === 'result' && isSettled(item))) return []
  const notices = match.players.flatMap((player) => obituaryOf(player, match) ?? [])
  return notices.length > 0 ? ['Obituaries', ...notices.map(({ name, text }) => `${name}, ${text}`)] : []
}

export const promptText = (match: WumpiView): string =>
  canAct(match) ? `Room ${match.me!.room}, exits ${listOf(match.me!.exits)}, energy ${match.me!.energy}` : ''

/** What the map shows, for those who do not see the map. */
export const districtLines = ({ visited, marks }: Notes): string[] =>
  mapLines(DISTRICT).map((alleys, index) => {
    const [near, mark] = [visited[index + 1], marks[index + 1]]
    return [
      alleys,
      ...(near ? ['visited', ...near.map((hazard) => `${HAZARD_NAMES[hazard]} next door`)] : []),
      ...(mark ? [`marked ${mark === 'safe' ? '' : 'for '}${MARK_NAMES[mark]}`] : []),
    ].join('; ')
  })
