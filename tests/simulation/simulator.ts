import { readMatchRecord } from '@shared/lan/records/read-record'
import { MATCH_KINDS } from '@shared/games'
import { TIMING } from '@shared/lan/wire/limits'
import { BOT_LEVELS, MOST_SEATS, PACES, SPECIES } from '@shared/lan/terms'
import { InsideManSimulation } from './inside-man-simulator'
import { checkResults, demand, Inspector } from './promises'
import { TurfInspector } from './turf-promises'
import { CALM, World, type Machine, type Weather } from './world'

export interface Scenario {
  seed: string
  game?: string
  /** Left to the seed if not given. */
  peers?: number
  loss?: number
}

export interface Tally {
  matches: number
  final: number
  kills: number
  faults: number
}

const FAULTS = [
  'partition',
  'partition',
  'deafen',
  'heal',
  'crash',
  'quit',
  'leave',
  'sleep',
  'watch',
] as const

/** One seed's worth of peers, tables and trouble. Throws, naming the seed, if a promise is broken. */
export function simulate(scenario: Scenario): Tally {
  try {
    return new (scenario.game === 'inside-man' ? InsideManSimulation : Simulation)(scenario).run()
  } catch (cause) {
    const { seed, game, peers, loss } = scenario
    const options = [
      `--seed ${seed}`,
      game && `--game ${game}`,
      peers && `--peers ${peers}`,
      loss !== undefined && `--loss ${loss}`,
    ]
    const command = `npm run simulate -- ${options.filter(Boolean).join(' ')}`
    throw new Error(`${(cause as Error).message}\nRepeat it with: ${command}`, { cause })
  }
}

class Simulation {
  private readonly world: World
  private readonly inspector: Inspector | TurfInspector
  private readonly game: string
  private readonly storm: Weather
  private readonly peers: number
  private readonly recordings: { from: Machine; datagram: Uint8Array }[] = []
  private readonly wakings = new Map<Machine, number>()
  private vanished: 'nobody' | 'lately' | 'earlier' = 'nobody'
  private faults = 0

  constructor({ seed, game = 'wumpi', peers, loss }: Scenario) {
    const world = (this.world = new World(seed))
    const { dice } = world
    this.game = game
    this.inspector = game === 'turf' ? new TurfInspector(world) : new Inspector(world)
    this.peers = peers ?? dice.pick([2, 2, 3, 3, 3, 4, 4, 5, 8])
    this.storm = {
      loss: loss ?? dice.pick([0, 0.05, 0.15, 0.3, 0.3, 0.5]),
      repeats: dice.pick([0, 0.1, 0.3]),
      delay: [1, dice.pick([5, 40, 150, 400])],
    }
    const overhear = world.onSend
    world.onSend = (from, datagram) => {
      overhear(from, datagram)
      if (world.chance(0.05)) this.recordings.push({ from, datagram })
    }
  }

  run(): Tally {
    const { world, inspector } = this
    world.weather = this.storm
    this.gather()
    do {
      this.begin()
      for (let storms = world.dice.between(1, 2); storms > 0; storms--) {
        this.weatherStorm()
        this.heal()
      }
      this.finish()
    } while (world.chance(0.2))
    for (const machine of world.machines) checkResults(machine)
    return { matches: inspector.matches, ...inspector.audit(), faults: this.faults }
  }

  /** Everyone presses Quick play at once. */
  private gather() {
    const { world } = this
    const { dice } = world
    for (let count = 0; count < this.peers; count++) world.add(dice.pick(SPECIES))
    for (const machine of world.machines) machine.post({ do: 'quick', game: this.game })
    const seated = ({ match }: Machine) => match.players.length > 1 && match.players.every((p) => p.atTable)
    for (let waited = 0; !world.machines.every(seated); waited++) {
      demand(waited < 60, 1, 'Quick play has left someone without company')
      world.run(1000)
    }
    for (const opener of world.machines.filter(({ match }) => match.opener)) {
      if (this.game === 'turf') opener.post({ do: 'terms', seconds: dice.pick([30, 30, 45, 60]) })
      else opener.post({ do: 'terms', pace: dice.pick([...PACES, 'fast']) })
      if (this.peers < MOST_SEATS && world.chance(0.3))
        opener.post({ do: 'bot', level: dice.pick(BOT_LEVELS) })
    }
  }

  private begin() {
    const { world } = this
    world.weather = this.storm
    for (const machine of world.running) {
      if (!machine.view.match) machine.post({ do: 'quick', game: this.game })
      machine.post({ do: 'ready' })
      machine.post({ do: 'autopilot', level: world.dice.pick(BOT_LEVELS) })
    }
    // Sometimes the trouble comes while the start record is still on its way.
    world.run(world.dice.pick([100, 2000, 4000, 4000]))
  }

  private weatherStorm() {
    const { world } = this
    world.weather = this.storm
    const trouble = world.dice.pick([0, 0.05, 0.15])
    for (let seconds = world.dice.between(3, 45); seconds > 0; seconds--) {
      if (world.running.length > 1 && world.chance(trouble)) this.fault(world.dice.pick(world.running))
      world.run(1000)
      this.inspector.checkAttacks()
      for (const [machine, at] of this.wakings) if (world.now >= at) this.wake(machine)
      if (world.running.length > 0) this.probe(world.dice.pick(world.running))
    }
  }

  private fault(machine: Machine) {
    const { world } = this
    const { dice } = world
    this.faults++
    this.inspector.excuseAttacks()
    switch (dice.pick(FAULTS)) {
      case 'partition':
        return world.machines.forEach((other) => (other.side = dice.between(0, 1)))
      case 'deafen':
        return void (machine.deaf = true)
      case 'heal':
        return this.mend()
      case 'crash':
        this.vanished = 'lately'
        return void (machine.state = 'gone')
      case 'quit':
        // The goodbye may be lost, and then this is a vanishing too.
        this.vanished = 'lately'
        return machine.quit()
      case 'leave':
        return void machine.post({ do: 'leave' })
      case 'sleep':
        this.wakings.set(machine, world.now + dice.pick([3000, 10_000, 20_000]))
        return void (machine.state = 'asleep')
      case 'watch': {
        const table = machine.view.match?.table
        const latecomer = world.add()
        if (table) latecomer.post({ do: 'watch', table })
        // A newcomer has yet to sit out the silence of those who are gone.
        if (this.vanished === 'earlier') this.vanished = 'lately'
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

  /** Looks at one screen, makes a move by hand, and tries a forgery and a replay on it. */
  private probe(machine: Machine) {
    const { world, inspector } = this
    inspector.look(machine)
    const { me, phase } = machine.view.match ?? {}
    if (phase === 'playing' && me?.alive && me.waitMs === 0 && !me.resting && world.chance(0.1)) {
      const room = world.dice.pick(me.exits)
      const heard = machine.news.length
      const reply = machine.replies.get(machine.post({ do: 'move', room }))
      const shown = machine.news.slice(heard).some((news) => news.type === 'moved' && news.room === room)
      demand(reply && (shown || !reply.ok), 1, `the move of ${machine.name} did not show at once`)
      machine.post({ do: 'autopilot' })
    }

    if (this.recordings.length === 0) return
    const { datagram } = world.dice.pick(this.recordings)
    const forged = datagram.slice()
    forged[world.dice.between(0, forged.length - 1)] ^= 1 << world.dice.between(0, 7)
    const before = JSON.stringify(machine.view)
    const { kind } = machine.receive(forged)
    demand(kind !== 'accepted' && before === JSON.stringify(machine.view), 6, 'a forgery was believed')
    if (!machine.heard.has(datagram)) return
    const replayed = machine.receive(datagram)
    demand(
      replayed.kind !== 'accepted' && before === JSON.stringify(machine.view),
      6,
      'a replay was believed',
    )
  }

  /** The match goes on meanwhile, so news of a fresh death is allowed the moment that it takes to cross. */
  private heal() {
    const { world, inspector } = this
    for (const machine of this.wakings.keys()) this.wake(machine)
    this.mend()
    world.weather = CALM
    world.run(3000 + (this.vanished === 'lately' ? TIMING.silence : 0) - 20)
    if (this.vanished === 'lately') this.vanished = 'earlier'
    for (let looks = 0; looks < 4 && inspector.disagreement(); looks++) world.run(5)
    demand(!inspector.disagreement(), 4, `${inspector.disagreement()}`)
    for (const machine of world.running) {
      const record = machine.view.match?.id && machine.record()
      const read = record && readMatchRecord(JSON.stringify(record), MATCH_KINDS)
      demand(!read || read.ok, 1, `the record of ${machine.name} does not open: ${read?.message}`)
    }
  }

  private finish() {
    const { world, inspector } = this
    const over = ({ view: { match } }: Machine) => match?.phase !== 'playing' && match?.phase !== 'countdown'
    for (let waited = 0; !world.running.every(over); waited += 2) {
      demand(waited < 900, 1, 'a match never ends')
      world.run(2000)
    }
    this.heal()
    for (const machine of world.running) {
      inspector.look(machine)
      const { result } = machine.view.match ?? {}
      const settled = !result || result.final || this.vanished !== 'nobody'
      demand(settled, 4, `the result of ${machine.name} is not final`)
    }
    const unsettled = ({ view: { match } }: Machine) =>
      match?.result && !match.result.final && !match.result.walkover
    if (world.running.some(unsettled)) world.run(TIMING.walkover - TIMING.silence + 1000)
    demand(!world.running.some(unsettled), 4, 'a provisional result is never settled')
  }
}
