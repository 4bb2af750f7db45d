import type { Cave, Room } from '../cave/cave'
import type { Mark } from '../cave/marks'
import type { Action, Hazard } from '../cave/terms'

// Plain facts that every game words alike.

export const HAZARD_NAMES: Record<Hazard, string> = {
  wumpus: 'the Wumpus',
  pit: 'a rotten floor',
  bats: 'a van',
}

/** To be counted, as in "two rotten floors". */
export const HAZARD_NOUNS: Record<Hazard, string> = { wumpus: 'Wumpus', pit: 'rotten floor', bats: 'van' }

/** Where there is room for one word. */
export const HAZARD_WORDS: Record<Hazard, string> = { ...HAZARD_NOUNS, pit: 'floor' }

/** On a button, or over a column. */
export const MARK_LABELS: Record<Mark, string> = { wumpus: 'Wumpus', pit: 'Floor', bats: 'Van', safe: 'Safe' }

export const MARK_NAMES: Record<Mark, string> = { ...HAZARD_NAMES, safe: 'safe' }

export const mapLines = (cave: Cave): string[] =>
  cave.map((exits, index) => `${String(index + 1).padStart(2)}: ${exits.join(', ')}`)

export const markText = ({ room, mark }: { room: Room; mark: Mark | null }): string =>
  mark === 'safe'
    ? `${room} is marked safe.`
    : `Suspected in ${room}: ${mark ? MARK_NAMES[mark] : 'nothing'}.`

export const actionText = (action: Action): string =>
  action.do === 'move' ? `move ${action.room}` : `shoot ${action.path.join(' ')}`
