import type { Dice } from '../../../base/random'
import type { Result } from '../../../base/result'
import type { Deed, Individual } from '../individual'
import type { Times } from '../numbers'
import { sensesIn, type Rival } from '../senses'
import type { BotLevel, Species } from '../../../lan/terms'
import { HumanMind } from './human'
import type { Act, Mind, Sight } from './mind'
import { WumpusMind } from './wumpus'
import { Reflexes } from '../../../chase/reflexes'

export const mindFor = (species: Species, level: BotLevel, dice: Dice): Mind =>
  species === 'human' ? new HumanMind(level, dice) : new WumpusMind(level, dice)

/** Stands between an individual and a mind, which gets a player's sights, each after a person's reaction time. */
export class Pilot {
  private readonly reflexes: Reflexes<Sight>

  constructor(
    private readonly mind: Mind,
    private readonly times: Times,
    dice: Dice,
  ) {
    this.reflexes = new Reflexes(mind, dice)
  }

  get wakeAt(): number {
    return this.reflexes.wakeAt
  }

  /** As `Individual.act`, with the mind choosing the action. */
  fly(body: Individual, clock: number, rivals: readonly Rival[], dawnAt: number): Result<Deed> | null {
    this.look(body, clock, rivals, dawnAt, null)
    this.think(body, clock)
    const deed = body.act(clock, rivals)
    if (deed?.ok) this.look(body, clock, rivals, dawnAt, actOf(deed.value))
    return deed
  }

  private look(body: Individual, clock: number, rivals: readonly Rival[], dawnAt: number, did: Act | null) {
    const { room, resting, hazards, vitals } = body
    const senses = sensesIn(room, rivals, hazards)
    const human = rivals.filter((rival) => rival.species === 'human').length
    let seen = `${room} ${human} ${rivals.length}`
    for (const sense of senses) seen += sense.kind + sense.where + sense.room
    const living = { human, wumpus: rivals.length - human }
    this.reflexes.see(clock, seen, !!did, {
      clock,
      room,
      energy: vitals.energy,
      resting,
      senses,
      living,
      dawnAt,
      did,
    })
  }

  private think(body: Individual, clock: number): void {
    const { reflexes } = this
    const freeAt = () => (reflexes.pending.some(({ did }) => did) ? Infinity : body.waitUntil)
    if (!reflexes.isDue(clock, freeAt) || body.held) return
    // A player can see their own energy ebbing, so that much is current.
    reflexes.noticed!.energy = body.vitals.energy
    const action = this.mind.decide(reflexes.noticed!, clock, this.times)
    if (action) body.ask(action)
  }
}

/** A deed as its doer knows it, which is not whom it struck. */
function actOf(deed: Deed): Act {
  if (deed.type === 'moved') return { type: 'moved', room: deed.room, carried: deed.rides.length > 0 }
  return deed.type === 'fired' ? { type: 'fired', flight: deed.flight, struck: deed.struck !== null } : deed
}
