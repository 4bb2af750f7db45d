import type { CaveKind } from '@shared/cave/catalogue'
import type { Cave, Room } from '@shared/cave/cave'
import type { Notebook } from '@shared/cave/odds'
import type { Marks } from '@shared/cave/marks'
import type { Hazard } from '@shared/cave/terms'

/** All that the 3D scene or the flat map draws. Neither knows any rule. */
export interface DistrictView {
  caveKind: CaveKind
  cave: Cave
  /** Null for a watcher, and on the title screen. */
  player: { room: Room; figure: 'detective' | 'boss'; alive: boolean } | null
  /** What to show on the three alleys from the player's room, or from the end of his aim, in the order of the exits. */
  exitKeys: readonly string[]
  /** The rooms that a click acts on. */
  pickable: readonly Room[]
  /** Where he has been, and what he last heard there. */
  visited: Record<Room, readonly Hazard[]>
  marks: Marks
  /** What is known to be where: the revealed layout, or the other players. */
  figures: readonly Figure[]
  /** Set while the revolver is drawn. `strays` are the legs, from 0, that follow no alley. `tip` is the room that the next leg leaves from, if not the path's end. */
  aim: { path: readonly Room[]; strays: readonly number[]; comesBack: boolean; tip?: Room } | null
  notebook: Notebook | null
  /** Rooms that a hint points at. */
  spotlight: readonly Room[]
  /** The room that a finger has chosen. It is shown as one under the pointer is. */
  selected?: Room | null
  /** Whether the colour has come back. */
  colour: boolean
  /** Played once, whenever its id changes. */
  motion: { id: string; beats: readonly Beat[] } | null
}

export interface Figure {
  room: Room
  kind: 'boss' | 'detective' | 'pit' | 'van'
  label?: string
  dead?: boolean
}

export type Beat =
  | { type: 'walk' | 'ride'; from: Room; to: Room }
  /** `flight` is empty when the rules do not let him see it. */
  | { type: 'shot'; from: Room; flight: readonly Room[] }
  /** `caught` brings the boss on; `hit` is a death by a round, and `slump` one by running out of energy. */
  | { type: 'fall' | 'caught' | 'eaten' | 'hit' | 'slump'; room: Room }
