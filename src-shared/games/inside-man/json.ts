import type { InsideManView } from './view'

/** What `peer` shows of a match, under the names in docs/reference/bots.md. */
export function jsonOf({ party, me, players }: InsideManView): object {
  if (!party) return { party: null, me: null }
  const idOf = (seat: number) => players[seat]!.id
  const byId = <T, Shown>(values: readonly (T | null)[], shown: (value: T) => Shown) =>
    Object.fromEntries(values.flatMap((value, seat) => (value === null ? [] : [[idOf(seat), shown(value)]])))
  const { night, step, rooms, ending } = party
  return {
    party: {
      night,
      step,
      rooms,
      lead: idOf(party.lead),
      tips: byId(party.tips, (tip) => tip),
      votes: byId(party.votes, (room) => room),
      raids: party.nights.map(({ raided, wumpus }) => ({ room: raided, wumpus })),
      bought: ending && ending.bought.map(idOf),
      accusations: ending && byId(ending.accusations, idOf),
      lies:
        ending && ending.lies.map((lie) => ({ night: lie.night + 1, id: idOf(lie.seat), truth: lie.truth })),
    },
    me: me && {
      party: {
        bought: me.bought.length > 0,
        partners: me.bought.filter((seat) => seat !== me.seat).map(idOf),
        partnersPick: me.partnersPick,
        choices: me.choices.map(({ rooms, text, lie }) => ({
          rooms,
          text,
          ...(lie && { towards: lie.towards, against: lie.against.map(idOf) }),
        })),
        wumpus: me.wumpus,
      },
    },
  }
}
