import { whereaboutsAt } from '@shared/chase/records/timeline'
import { exitsFrom } from '@shared/games/wumpi/district'
import type { WumpiRecord } from '@shared/games/wumpi/record'
import { emptyPicture, everybodyAt, type Picture } from '../../chase/map/picture'

/** The whole truth at one moment or, given a `viewer`, what that seat smelt. */
export const replayOf =
  ({ starts, events, seats }: WumpiRecord) =>
  (clock: number, viewer: number | null): Picture => {
    const all = {
      ...emptyPicture('dodecahedron'),
      ...everybodyAt(whereaboutsAt(starts, events, clock), seats),
    }
    if (viewer === null) return all
    const own = all.people.find(({ seat }) => seat === viewer)
    if (!own) return emptyPicture('dodecahedron')
    const exits = exitsFrom(own.room)
    const others = all.people.filter(({ seat, alive }) => own.alive && alive && seat !== viewer)
    const near = others.filter(({ room }) => exits.includes(room))
    return {
      ...all,
      people: [{ ...own, own: true }, ...others.filter(({ room }) => room === own.room)],
      suspects: near[0]
        ? exits.map((room) => ({ room, side: near[0]!.side, chance: 1 - (2 / 3) ** near.length }))
        : [],
      ways: all.ways.filter(({ seat }) => seat === viewer),
    }
  }
