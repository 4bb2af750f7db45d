import { hasRoom, type Cave, type Room } from '@shared/cave/cave'
import { accept, refuse, type Result } from '@shared/result'
import { HAZARDS, type Hazard } from '@shared/solo/terms'

const MARK_WORDS: Record<Hazard, string[]> = {
  wumpus: ['wumpus', 'w', 'boss', 'voices'],
  pit: ['pit', 'p', 'floor', 'creak'],
  bats: ['bats', 'bat', 'b', 'van', 'tyres'],
}

/** The words after `mark`: a room, then what is suspected there. A room alone rubs its mark out. */
export function readMark(
  words: readonly string[],
  cave: Cave,
): Result<{ room: Room; hazard: Hazard | null }> {
  const [place, suspicion, ...rest] = words
  const room = Number(place)
  const hazard = suspicion ? HAZARDS.find((kind) => MARK_WORDS[kind].includes(suspicion)) : null
  if (hasRoom(cave, room) && hazard !== undefined && rest.length === 0) return accept({ room, hazard })
  return refuse(
    'bad-line',
    `Name a room from 1 to ${cave.length}, then wumpus, floor or van, as in "mark 5 floor". "mark 5" rubs it out.`,
  )
}

/** Each right-click gives the next suspicion, and the last rubs it out. */
export const nextMark = (mark: Hazard | undefined): Hazard | null =>
  HAZARDS[mark ? HAZARDS.indexOf(mark) + 1 : 0] ?? null
