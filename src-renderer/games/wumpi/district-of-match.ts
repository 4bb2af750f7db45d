import type { WumpiView, AtWumpiTable } from '@shared/games/wumpi/view'
import { canAct } from '@shared/chase/view'
import { nameOf, hasWon } from '@shared/lan/story/facts'
import { DISTRICT } from '@shared/games/wumpi/district'
import type { Moves } from '../../play/moves'
import type { DistrictView, Figure } from '../../scene/district-view'

const FIGURES = { human: 'detective', wumpus: 'boss' } as const

export function districtOfMatch(
  view: AtWumpiTable,
  { aim, exitKeys }: Pick<Moves, 'aim' | 'exitKeys'>,
  motion: DistrictView['motion'],
): DistrictView {
  const { match } = view
  const { me } = match
  const acting = canAct(match)
  return {
    caveKind: 'dodecahedron',
    cave: DISTRICT,
    player: me && { room: me.room, figure: FIGURES[me.species], alive: me.alive },
    exitKeys,
    pickable: aim.drawn || !acting ? aim.pickable : me!.exits,
    visited: acting ? match.notes.visited : {},
    marks: acting ? match.notes.marks : {},
    figures: acting ? smelt(match) : sighted(view.id, match),
    aim: aim.view,
    notebook: null,
    spotlight: me?.held?.do === 'move' ? [me.held.room] : [],
    colour: hasWon(view),
    motion,
  }
}

/** Those whose room a living player can tell: company in the room, and a boss who is resting. */
function smelt({ me }: WumpiView): Figure[] {
  return me!.senses.flatMap(({ kind, where, room = where === 'here' ? me!.room : undefined }) =>
    room !== undefined && (kind === 'human' || kind === 'wumpus') ? { room, kind: FIGURES[kind] } : [],
  )
}

/** The bodies are left out until the end, so that a watcher can follow the living. */
function sighted(ownId: string, match: WumpiView): Figure[] {
  return match.players.flatMap(({ id, room, species, alive }) =>
    room === null || id === ownId || (!alive && !match.result)
      ? []
      : { room, kind: FIGURES[species], label: nameOf(id, match), dead: !alive },
  )
}
