import { isDeepStrictEqual } from 'node:util'
import { roomsOf } from '../../../src-shared/cave/cave'
import { warningsAt } from '../../../src-shared/games/classic/engine'
import { RULE_SETS } from '../../../src-shared/games/classic/rules'

// Counts every deal and every fall of the dice through the game's own rules. It shares nothing with the detective.

const ABANDON = Symbol('abandon')

/** Runs `play` once for each way that the dice can fall, and hands on its result with that way's chance. */
function everyFall(play, take) {
  const falls = []
  do {
    let drawn = 0
    let chance = 1
    const between = (low, high) => {
      const fall = (falls[drawn++] ??= { value: low, high })
      chance /= high - low + 1
      return fall.value
    }
    try {
      const result = play({ between, pick: (items) => items[between(0, items.length - 1)] })
      take(result, chance)
    } catch (thrown) {
      if (thrown !== ABANDON) throw thrown
    }
    while (falls.length > 0 && falls.at(-1).value === falls.at(-1).high) falls.pop()
  } while (falls.length > 0 && ++falls.at(-1).value)
}

const sorted = (pair) => pair.toSorted((a, b) => a - b)

export class BruteForce {
  layouts = new Map()

  constructor(view) {
    this.spec = { rules: view.rules, cave: view.cave }
    this.ammo = view.ammo
    const { room, warnings } = view.steps[0]
    const others = roomsOf(view.cave).filter((each) => each !== room)
    const pairs = others.flatMap((one) => others.map((other) => [one, other]))
    for (const wumpus of others) {
      for (const pits of pairs) {
        for (const bats of pairs) {
          if (view.rules !== 'noir' && new Set([wumpus, ...pits, ...bats]).size < 5) continue
          this.count({ hunter: room, wumpus, pits, bats }, 1, warnings)
        }
      }
    }
  }

  count({ hunter, wumpus, pits, bats }, weight, warnings) {
    if (warningsAt({ spec: this.spec, hunter, wumpus, pits, bats }).join() !== warnings.join()) return
    const layout = { hunter, wumpus, pits: sorted(pits), bats: sorted(bats) }
    const key = `${wumpus} ${layout.pits} ${layout.bats}`
    this.layouts.set(key, { layout, weight: weight + (this.layouts.get(key)?.weight ?? 0) })
  }

  /** Takes `action` in every layout, giving up on a fall of the dice once it has made over `mostEvents` events. */
  everyOutcome(layouts, action, mostEvents, take) {
    const rules = RULE_SETS[this.spec.rules]
    const moving = action.do === 'move'
    for (const { layout, weight } of layouts.values()) {
      everyFall(
        (dice) => {
          const events = moving ? [{ type: 'walked', room: action.room }] : []
          const draw =
            (method) =>
            (...given) => {
              if (events.length > mostEvents) throw ABANDON
              return dice[method](...given)
            }
          const hunter = moving ? action.room : layout.hunter
          const limited = { between: draw('between'), pick: draw('pick') }
          const turn = {
            ...layout,
            hunter,
            cave: this.spec.cave,
            ammo: this.ammo - !moving,
            dice: limited,
            events,
          }
          return { turn, outcome: moving ? rules.enter(turn) : rules.shoot(turn, action.path) }
        },
        (result, chance) => take(result, weight * chance),
      )
    }
  }

  learn({ action, events, room, warnings }) {
    const before = this.layouts
    this.layouts = new Map()
    this.everyOutcome(before, action, events.length, ({ turn, outcome }, weight) => {
      if (!outcome && turn.hunter === room && isDeepStrictEqual(turn.events, events))
        this.count(turn, weight, warnings)
    })
    if (action.do === 'shoot') this.ammo--
  }

  get total() {
    return [...this.layouts.values()].reduce((sum, { weight }) => sum + weight, 0)
  }

  odds() {
    const [wumpus, pit, bats] = [0, 1, 2].map(() => this.spec.cave.map(() => 0))
    const { total } = this
    for (const { layout, weight } of this.layouts.values()) {
      wumpus[layout.wumpus - 1] += weight / total
      for (const room of new Set(layout.pits)) pit[room - 1] += weight / total
      for (const room of new Set(layout.bats)) bats[room - 1] += weight / total
    }
    return { wumpus, pit, bats }
  }

  /** The chance of each outcome of an action. `goesOn` is for none, and what is left over was too long to count. */
  outcomes(action, mostEvents = Infinity) {
    const chances = { won: 0, self: 0, wumped: 0, pit: 0, unarmed: 0, goesOn: 0 }
    const { total } = this
    this.everyOutcome(this.layouts, action, mostEvents, ({ outcome }, weight) => {
      chances[outcome ?? 'goesOn'] += weight / total
    })
    return chances
  }
}
