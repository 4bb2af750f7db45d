import type { Room } from '../../cave/cave'
import type { Territory } from '../../chase/territory'
import { Board } from './board'
import { gistOf, intelFor, whiffsOf, type Intel } from './intel'
import { Suspicion } from './suspicion'
import type { TurfEvent, TurfSetup } from './terms'

const LEAST_SHOWN = 0.1

export interface Suspect {
  room: Room
  chance: number
}

/** The rooms of the side's smells that are worth showing. */
export function suspectsOf(territory: Territory, { comrades }: Intel, suspicion: Suspicion): Suspect[] {
  const smelt = whiffsOf(territory, comrades).flatMap(({ rooms, count }) => (count > 0 ? rooms : []))
  return [...new Set(smelt)]
    .map((room) => ({ room, chance: suspicion.among([room]) }))
    .filter(({ chance }) => chance >= LEAST_SHOWN)
}

/**
 * The odds that one player's map puts on a smell's rooms. They follow from the events alone, and not from when a
 * screen happened to be drawn, so a replay shows the very odds that were shown live.
 */
export class Hunch {
  board!: Board
  private suspicion!: Suspicion
  private taken: TurfEvent[] = []
  private gist = ''

  constructor(
    private readonly setup: TurfSetup,
    private readonly seat: number,
  ) {
    this.startOver()
  }

  /** `events` are all so far, in the order of their times. It carries on from the last call where it can. */
  suspectsAfter(events: readonly TurfEvent[]): Suspect[] {
    if (this.taken.some((event, index) => event !== events[index])) this.startOver()
    for (const event of events.slice(this.taken.length)) {
      this.taken.push(event)
      this.board.apply(event)
      if (event.type === 'fired' && event.seat === this.seat) {
        this.suspicion.clear(event.flight)
        this.gist = ''
      }
      this.notice(event.at)
    }
    return suspectsOf(this.board.territory, intelFor(this.board, this.seat, 0), this.suspicion)
  }

  private startOver(): void {
    this.board = new Board(this.setup)
    this.suspicion = new Suspicion(this.board.territory, { comrades: true, noises: true, tracks: true })
    this.taken = []
    this.gist = ''
    this.notice(0)
  }

  /** What the player cannot see must not stir the odds. Nor does a noise's fading, or it would tell of an unseen move. */
  private notice(clock: number): void {
    const intel = intelFor(this.board, this.seat, clock)
    const gist = gistOf({ ...intel, noises: [], tracks: [], shops: [] })
    const heard = [intel.noises.at(-1), intel.tracks.at(-1)].some((sign) => sign?.at === clock)
    if (gist !== this.gist || heard) this.suspicion.notice(intel)
    this.gist = gist
  }
}
