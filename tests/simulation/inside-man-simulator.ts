import type { InsideManView } from '@shared/games/inside-man/view'
import { OWNER } from '@shared/lan/peers/hub'
import { Person, seatParty } from './inside-man-table'
import { checkResults, demand } from './promises'
import type { Scenario, Tally } from './simulator'
import { CALM, World, type Machine } from './world'

const FAULTS = [
  'partition',
  'partition',
  'deafen',
  'heal',
  'heal',
  'crash',
  'quit',
  'leave',
  'freeze',
  'freeze',
  'doze',
  'watch',
] as const
/** People on each machine. */
const SMALL = [
  [1, 1],
  [1, 1, 1],
  [1, 1, 1, 1],
  [1, 1, 1, 1],
  [3, 1],
  [2, 2],
  [2, 1, 1],
]
const LARGE = [
  [2, 1, 1, 1],
  [1, 1, 1, 1, 1, 1],
  [4, 2, 1],
  [3, 3, 1, 1],
]
/** The steps run short and the network's times do not, so more of the trouble falls while a round is being settled. */
const TEMPO = 5
const LOOK_MS = 600
/** Above a whole match at the fast pace with every step run out, and the wait before one is called off. */
const LONGEST_MS = 90_000

/** One match of Inside man through one seed's trouble. Throws if two screens ever differ, or if it hangs. */
export class InsideManSimulation {
  private readonly world: World
  private readonly people: Person[]
  /** What the first to show each thing showed. */
  private readonly shown = new Map<string, string>()
  private readonly wakings = new Map<Machine, number>()
  private readonly lastInstants: { at: number; person: Person }[] = []
  private faults = 0
  private lostForGood = false

  constructor(private readonly scenario: Scenario) {
    const world = (this.world = new World(scenario.seed))
    world.tempo = TEMPO
    const { peers } = scenario
    this.people = seatParty(
      world,
      peers ? Array(Math.min(peers, 8)).fill(1) : world.dice.pick(world.chance(0.15) ? LARGE : SMALL),
    )
  }

  run(): Tally {
    const { world, people } = this
    const { dice } = world
    // Sometimes the trouble comes while the start record is still on its way.
    world.until(() => people[0].match.id)
    world.run(dice.pick([0, 200, 200]))
    world.weather = {
      loss: this.scenario.loss ?? dice.pick([0, 0.05, 0.15, 0.3, 0.3, 0.5]),
      repeats: dice.pick([0, 0.1, 0.3]),
      delay: [1, dice.pick([5, 40, 150, 400])],
    }
    const trouble = dice.pick([0.03, 0.1, 0.2])
    const calmAt = world.now + dice.between(6, 30) * 1000
    while (world.now < calmAt && !this.look().every(({ result }) => result?.final)) {
      if (world.running.length > 1 && world.chance(trouble)) this.fault(dice.pick(this.present))
      this.pass()
    }

    for (const machine of this.wakings.keys()) this.wake(machine)
    this.mend()
    world.weather = CALM
    if (!this.look().every(({ result }) => result?.final) || this.faults > 0) world.run(2000)
    const settled = ({ result }: InsideManView) => result?.final || (result?.walkover && this.lostForGood)
    for (const patience = world.now + LONGEST_MS; !this.look().every(settled); this.pass())
      demand(world.now < patience, 1, 'a match never ends')
    const finals = this.look().map(({ result }) => result.final)
    demand(new Set(finals).size <= 1, 4, 'it is over for some, and called off for others')
    for (const machine of world.machines) {
      checkResults(machine)
      for (const { cause, result } of machine.finished)
        demand(cause !== 'left' || result === 'lost', 8, `${machine.name} has not lost by leaving`)
    }
    return { matches: 1, final: Number(finals[0] ?? 0), kills: 0, faults: this.faults }
  }

  private get present() {
    return this.people.filter(({ machine }) => machine.state === 'running')
  }

  /** Compares every screen with all that any has shown before, and has some of the people choose. */
  private look(): InsideManView[] {
    const { world } = this
    return this.present.flatMap((person) => {
      const { match } = person
      if (!match?.party) return []
      const { party, me, result } = match
      if (party.tips.length > 0) this.compare(`the tips of night ${party.night}`, party.tips)
      party.nights.forEach(({ votes, raided, wumpus }, night) =>
        this.compare(`night ${night + 1}`, [votes, raided, wumpus]),
      )
      if (result?.final) this.compare('the verdict', [party.ending, result.side])
      if (me) this.compare(`the role of seat ${me.seat}`, me.bought)
      if (me && !result) {
        if (me.chose === null && world.chance(0.7)) person.choose(match)
        else if (party.leftMs <= LOOK_MS * TEMPO && world.chance(0.5))
          this.lastInstants.push({
            person,
            at: world.now + Math.round(party.leftMs / TEMPO) + world.dice.between(-20, 20),
          })
      }
      return match
    })
  }

  private compare(what: string, value: unknown) {
    const seen = JSON.stringify(value)
    const first = this.shown.get(what) ?? seen
    this.shown.set(what, first)
    demand(seen === first, 5, `two screens differ on ${what}: ${first} and ${seen}`)
  }

  private pass() {
    const { world } = this
    const end = world.now + LOOK_MS
    for (const { at, person } of this.lastInstants.splice(0).sort((a, b) => a.at - b.at)) {
      world.run(Math.max(0, at - world.now))
      if (person.machine.state === 'running' && person.match?.me) person.choose()
    }
    world.run(Math.max(0, end - world.now))
    for (const [machine, at] of this.wakings) if (world.now >= at) this.wake(machine)
  }

  private fault(person: Person) {
    const { world } = this
    const { dice } = world
    const { machine } = person
    const fault = dice.pick(FAULTS)
    this.faults++
    if (fault === 'crash' || fault === 'quit' || fault === 'leave') this.lostForGood = true
    switch (fault) {
      case 'partition':
        return world.machines.forEach((other) => (other.side = dice.between(0, 1)))
      case 'deafen':
        return void (machine.deaf = true)
      case 'heal':
        return this.mend()
      case 'crash':
        return void (machine.state = 'gone')
      case 'quit':
        return machine.quit()
      case 'leave':
        return void person.post({ do: 'leave' })
      case 'freeze':
        this.wakings.set(machine, world.now + dice.pick([3000, 10_000, 40_000]))
        return void (machine.state = 'asleep')
      case 'doze':
        return void (person.key !== OWNER && person.setAway(world.chance(0.7)))
      case 'watch': {
        const table = person.match?.table
        const watcher = new Person(world, world.add())
        this.people.push(watcher)
        if (table) watcher.post({ do: 'watch', table })
      }
    }
  }

  private mend() {
    for (const machine of this.world.machines) Object.assign(machine, { side: 0, deaf: false })
  }

  private wake(machine: Machine) {
    this.wakings.delete(machine)
    machine.state = 'running'
    machine.poll()
  }
}
