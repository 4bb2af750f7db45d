import type { InsideManView } from '@shared/games/inside-man/view'
import type { LanRequest } from '@shared/lan/lan-request'
import { OWNER } from '@shared/lan/peers/hub'
import type { Machine, World } from './world'

/** A machine's owner, or one of its guests. */
export class Person {
  constructor(
    private readonly world: World,
    readonly machine: Machine,
    readonly key = OWNER,
  ) {}

  get view() {
    return this.machine.hub.view(this.world.now, this.key)
  }

  get match() {
    return this.view.match as InsideManView
  }

  /** The reply, if it comes at once. */
  post(request: LanRequest) {
    const receipt = this.machine.hub.request(this.world.now, request, this.key)
    this.machine.poll()
    return this.machine.replies.get(receipt)
  }

  setAway(away: boolean) {
    this.machine.hub.setAway(this.world.now, away, this.key)
    this.machine.poll()
  }

  /** Any choice that the step allows. */
  choose({ party, me, players }: InsideManView = this.match) {
    const { dice } = this.world
    if (party.step === 'tips') return this.post({ do: 'tell', choice: dice.between(0, 2) })
    if (party.step === 'vote') return this.post({ do: 'vote', room: dice.pick(party.rooms) })
    if (party.step === 'accuse')
      return this.post({ do: 'accuse', id: dice.pick(players.filter((_, seat) => seat !== me.seat)).id })
  }
}

/** Seats so many people from each machine, the opener first, and has them all ready. Bots make up four. */
export function seatParty(world: World, byMachine: number[], pace = 'fast'): Person[] {
  const people = byMachine.flatMap((count) => {
    const machine = world.add()
    const guests = Array.from({ length: count - 1 }, (_, guest) =>
      machine.hub.addGuest(world.now, { name: `${machine.name}g${guest}`, species: 'human' }),
    )
    return [OWNER, ...guests].map((key) => new Person(world, machine, key))
  })
  const [opener, ...others] = people
  opener.post({ do: 'open', game: 'inside-man', pace })
  world.run(200)
  for (const person of others) person.post({ do: 'sit', table: opener.match.table })
  world.run(200)
  for (const person of people.toReversed()) person.post({ do: 'ready' })
  if (others.length === 0) opener.post({ do: 'start', bots: 'medium' })
  return people
}
