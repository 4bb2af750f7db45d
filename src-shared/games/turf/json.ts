import { DISTRICTS } from '../../cave/district'
import { chaseJson } from '../../chase/view'
import type { TurfView } from './view'

/** What `peer` says of a turf war. */
export function turfJson({ terms, me, turf, players }: TurfView) {
  const idAt = (seat: number) => players[seat]!.id
  const { intel, collecting, death } = turf?.own ?? {}
  const killedBy = death && [
    { killer: idAt(death.killer), way: death.way, flight: death.flight, giveaway: death.giveaway },
  ]
  return {
    seconds: terms.seconds,
    score: turf?.score ?? { human: 0, wumpus: 0 },
    me: me && { ...chaseJson.me(me), energy: 0, ...(killedBy && { killedBy }) },
    turf: turf && {
      exits: DISTRICTS[turf.district].cave,
      shops: intel?.shops ?? turf.shops,
      tallies: Object.fromEntries(turf.tallies.map((tally, seat) => [idAt(seat), tally])),
      ...(intel && {
        lead: intel.lead,
        collecting,
        comrades: intel.comrades.map(({ seat, room, smell }) => ({ id: idAt(seat), room, smell })),
        noises: intel.noises.map(({ kind, room, at }) => ({ kind, room, at })),
        tracks: intel.tracks.map(({ to, at }) => ({ to, at })),
        signals: intel.shown.map(({ seat, side, ...signal }) => ({ id: idAt(seat), ...signal })),
      }),
    },
  }
}
