import type { Dice } from '../../../base/random'
import type { Result } from '../../../base/result'
import type { Deed, Individual } from '../individual'
import type { Times } from '../numbers'
import { sensesIn, type Rival } from '../senses'
import type { BotLevel, Species } from '../../../lan/terms'
import { HumanMind } from './human'
import type { Act, Mind, Sight } from './mind'
import { WumpusMind } from './wumpus'

export const mindFor = (species: Species, level: BotLevel, dice: Dice): Mind =>
  species === 'human' ? new HumanMind(level, dice) : new WumpusMind(level, dice)

/** How often a mind that chose to stand still thinks again. */
const PONDER_MS = 700

/** Stands between an individual and a mind, which gets a player's sights, each after a person's reaction time. */
export class Pilot {
  private readonly unnoticed: { at: number; sight: Sight }[] = []
  private noticed: Sight | null = null
  private lastSeen = ''
  private thinkAt = Infinity

  constructor(
    private readonly mind: Mind,
    private readonly times: Times,
    private readonly dice: Dice,
  ) {}

  get wakeAt(): number {
    return Math.min(this.thinkAt, this.unnoticed[0]?.at ?? Infinity)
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
    if (seen === this.lastSeen && !did) return
    this.lastSeen = seen
    const living = { human, wumpus: rivals.length - human }
    const at = Math.max(clock + this.dice.between(...this.mind.reaction), this.unnoticed.at(-1)?.at ?? 0)
    this.unnoticed.push({
      at,
      sight: { clock, room, energy: vitals.energy, resting, senses, living, dawnAt, did },
    })
  }

  private think(body: Individual, clock: number): void {
    while (this.unnoticed[0] && this.unnoticed[0].at <= clock) {
      this.noticed = this.unnoticed.shift()!.sight
      this.mind.notice(this.noticed)
      this.thinkAt = clock
    }
    const behind = !this.noticed || this.unnoticed.some(({ sight }) => sight.did)
    this.thinkAt = behind ? Infinity : Math.max(this.thinkAt, body.waitUntil)
    if (clock < this.thinkAt) return
    this.thinkAt = clock + PONDER_MS
    if (body.held) return
    // A player can see their own energy ebbing, so that much is current.
    this.noticed!.energy = body.vitals.energy
    const action = this.mind.decide(this.noticed!, clock, this.times)
    if (action) body.ask(action)
  }
}

/** A deed as its doer knows it, which is not whom it struck. */
function actOf(deed: Deed): Act {
  if (deed.type === 'moved') return { type: 'moved', room: deed.room, carried: deed.rides.length > 0 }
  return deed.type === 'fired' ? { type: 'fired', flight: deed.flight, struck: deed.struck !== null } : deed
}
