import { leadsTo, shortestWay, type Room } from '../../cave/cave'
import { accept, refuse, type Result } from '../../base/result'
import type { Casework } from './casework'
import type { Action, Hazard } from '../../cave/terms'
import type { CaseEvent } from './terms'
import type { Step } from './view'

/** The events after which each kind may be somewhere else. */
const MOVED_BY: Record<Hazard, CaseEvent['type'][]> = {
  wumpus: ['fired', 'bumped'],
  bats: ['carried'],
  pit: [],
}

/** Whether he hears something that may have moved into `room` since he last stood there. */
function mayBeTaken(steps: readonly Step[], room: Room): boolean {
  const since = steps
    .slice(steps.findLastIndex((step) => step.room === room) + 1)
    .flatMap(({ events }) => events)
  return steps.at(-1)!.warnings.some((kind) => since.some(({ type }) => MOVED_BY[kind].includes(type)))
}

/** Steps next door, or walks to a distant visited room through others, and stops at anything new. */
export function walkTo(
  work: Casework,
  room: Room,
  take: (action: Action) => Result<unknown>,
): Result<'arrived' | 'stopped'> {
  const { cave, room: from, steps, outcome } = work.view()
  const heard = new Map(steps.map((step) => [step.room, step.warnings.join()]))
  if (outcome || leadsTo(cave, from, room) || room === from || !heard.has(room)) {
    const taken = take({ do: 'move', room })
    return taken.ok ? accept('arrived') : taken
  }

  const way = shortestWay(cave, from, room, (each) => heard.has(each))
  if (!way) return refuse('no-way', `No way to ${room} runs through rooms that you have visited.`)
  if (mayBeTaken(steps, way[0]!)) {
    return refuse(
      'no-way',
      `The way to ${room} starts at ${way[0]}, and what you hear may have moved in there.`,
    )
  }
  for (const next of way) {
    if (mayBeTaken(work.view().steps, next)) return accept('stopped')
    const taken = take({ do: 'move', room: next })
    if (!taken.ok) return taken
    const { events, warnings } = work.stepAt(work.state.turn)
    if (next !== room && (events.length > 1 || warnings.join() !== heard.get(next))) return accept('stopped')
  }
  return accept('arrived')
}
