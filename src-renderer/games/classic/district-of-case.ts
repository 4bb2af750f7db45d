import { exitsOf, type Room } from '@shared/cave/cave'
import { ROUNDS, type Layout } from '@shared/games/classic/terms'
import type { CaseView } from '@shared/games/classic/view'
import type { Beat, DistrictView, Figure } from '../../scene/district-view'

type Drawn = Pick<
  DistrictView,
  'exitKeys' | 'pickable' | 'marks' | 'aim' | 'notebook' | 'spotlight' | 'selected'
>

export interface Overlays extends Partial<Drawn> {
  truth?: Layout | null
  /** The last turn is animated whenever this changes. */
  motionId?: string
  /** How many turns that animation covers. */
  stride?: number
}

const DEATHS = { pit: 'fall', self: 'hit', wumped: 'caught', unarmed: 'caught' } as const

export function districtOfCase(
  view: CaseView,
  { truth, motionId, stride = 1, ...drawn }: Overlays = {},
): DistrictView {
  const { caveKind, cave, room, outcome, steps } = view
  return {
    caveKind,
    cave,
    player: { room, figure: 'detective', alive: outcome === null || outcome === 'won' },
    visited: Object.fromEntries(steps.map((step) => [step.room, step.warnings])),
    figures: truth ? figuresOf(truth, outcome === 'won') : [],
    colour: outcome === 'won',
    motion:
      motionId === undefined
        ? null
        : { id: motionId, beats: [...walksBefore(view, stride), ...beatsOf(view)] },
    exitKeys: [],
    pickable: [],
    marks: {},
    aim: null,
    notebook: null,
    spotlight: [],
    ...drawn,
  }
}

/** The case as the hunter knew it after `turn` actions. */
export function viewAt(view: CaseView, turn: number): CaseView {
  const steps = view.steps.slice(0, turn + 1)
  const { room, warnings } = steps.at(-1)!
  return {
    ...view,
    turn,
    steps,
    room,
    warnings,
    exits: exitsOf(view.cave, room),
    ammo: ROUNDS - steps.filter(({ action }) => action?.do === 'shoot').length,
    outcome: turn === view.turn ? view.outcome : null,
  }
}

function figuresOf({ wumpus, pits, bats }: Layout, won: boolean): Figure[] {
  const each = (rooms: readonly Room[], kind: Figure['kind']) =>
    [...new Set(rooms)].map((room) => ({ room, kind }))
  return [{ room: wumpus, kind: 'boss', dead: won }, ...each(pits, 'pit'), ...each(bats, 'van')]
}

/** The earlier steps of a walk to a distant room. */
function walksBefore({ steps }: CaseView, stride: number): Beat[] {
  const rooms = steps.slice(-stride - 1, -1).map(({ room }) => room)
  return rooms.slice(1).map((to, leg) => ({ type: 'walk', from: rooms[leg]!, to }))
}

function beatsOf({ steps, room, outcome }: CaseView): Beat[] {
  const from = steps.at(-2)?.room
  if (from === undefined) return []
  const { action, events } = steps.at(-1)!
  const beats: Beat[] = []
  if (action?.do === 'move') {
    beats.push({ type: 'walk', from, to: action.room })
    if (events.some(({ type }) => type === 'carried'))
      beats.push({ type: 'ride', from: action.room, to: room })
  } else {
    beats.push({ type: 'shot', from, flight: events.find((event) => event.type === 'fired')?.flight ?? [] })
  }
  if (outcome && outcome !== 'won') beats.push({ type: DEATHS[outcome], room })
  return beats
}
