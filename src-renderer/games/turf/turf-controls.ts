import type { TurfView } from '@shared/games/turf/view'
import { canAct } from '@shared/chase/view'
import type { Room } from '@shared/cave/cave'
import { refuse } from '@shared/base/result'
import { TURF } from '@shared/games/turf/numbers'
import type { Remark } from '@shared/games/turf/terms'
import { territoryOf } from '@shared/games/turf/territory'
import { onCommand } from '../../shell/commands'
import { useMatch } from '../../match/store'
import { useChaseControls } from '../../chase/controls'
import type { Picture } from '../../chase/map/picture'
import { redRooms } from './targets'

/** A click this soon after a death was meant for the living. */
const SURPRISE_MS = 1500

export function useTurfControls(isBoss: boolean, seen: () => { picture: Picture; clock: number }) {
  const shown = useMatch<TurfView>()
  const territory = territoryOf(shown.value.turf!.district)
  const { moves, give, leave, onRefusal } = useChaseControls({
    cave: territory.cave,
    longestShot: TURF.longestShot,
  })

  const collect = () => moves.attempt(() => give({ do: 'collect' }))
  const point = (room: Room) => moves.attempt(() => give({ do: 'point', room }))
  // A boss has no gun, so both keys are his for the till.
  if (isBoss) for (const command of ['rest', 'draw'] as const) onCommand(command, collect)

  /** The shortest shot that ends in `room`. */
  function shotAt(room: Room): readonly Room[] | undefined {
    const shots = territory.shotsFrom(shown.value.me!.room)
    return shots.filter((path) => path.at(-1) === room).sort((a, b) => a.length - b.length)[0]
  }

  /** The red rooms that a detective may fire at now. */
  function targets(): Room[] {
    const { picture, clock } = seen()
    const match = shown.value
    const mayFire = !isBoss && canAct(match) && clock < (match.turf?.own?.leadUntil ?? 0)
    return mayFire ? redRooms(picture, clock).filter(shotAt) : []
  }

  const fireAt = (room: Room) =>
    moves.attempt(() => {
      const path = shotAt(room)
      moves.aim.holster()
      return path
        ? give({ do: 'shoot', path: [...path] })
        : refuse('too-far', `${room} is over ${TURF.longestShot} alleys away.`)
    })

  /** There is no time to lay a path: a click fires at a red room, and with Shift or the revolver drawn at any. */
  function pick(room: Room, event: { shiftKey: boolean }) {
    const match = shown.value
    if (match.result || !match.me) return
    const death = match.turf!.own?.death
    if (death && seen().clock < death.at + SURPRISE_MS) return
    if (!canAct(match)) point(room)
    else if (event.shiftKey || moves.aim.drawn || targets().includes(room)) fireAt(room)
    else if (match.me.exits.includes(room)) moves.pick(room)
    else if (room === match.me.room && isBoss) collect()
    else point(room)
  }

  const say = (remark: Remark) => moves.attempt(() => give({ do: 'say', remark }))

  return { moves, pick, point, say, collect, targets, fireAt, leave, onRefusal }
}

export type TurfControls = ReturnType<typeof useTurfControls>
