import { exitsOf, roomsOf, type Room } from '@shared/cave/cave'
import type { Notebook } from '@shared/cave/odds'
import { percent } from '@shared/words/percent'
import type { Marks } from '@shared/cave/marks'
import { HAZARDS, type Hazard } from '@shared/cave/terms'
import type { DistrictView } from '../district-view'
import { clamp, type Size } from '../geometry'

/** All that is written at a room. */
export interface Sign {
  room: Room
  role: 'here' | 'exit' | 'other'
  /** Null where he has not been. */
  heard: readonly Hazard[] | null
  mark: Marks[Room] | null
  safe: boolean
  /** Empty where the notebook has nothing particular to say, or the map has no room for it. */
  odds: { hazard: Hazard; chance: number; text: string }[]
  names: { text: string; dead: boolean }[]
}

export const EMS = { plate: 1.75, row: 1.5, chip: 1.3 }
/** Odds and names are set at one size whatever the plate's, in pixels. */
export const SMALL_PRINT = { type: 12, line: 15, chance: 45, letter: 6 }
export const SMALLEST_TYPE = 12
const LONGEST_NAME = 14
/** The share of the map that signs may cover before the less telling odds are left to the notebook. */
const MOST_COVER = 0.14
export const LIKELY = 0.25

/** The size of an ordinary sign's type, in pixels. */
export const typeSizeFor = ({ width, height }: Size, rooms: number) =>
  Math.round(clamp(Math.sqrt((width * height) / rooms) / 10.5, SMALLEST_TYPE, 17))

export function signsOf(district: DistrictView, figures: DistrictView['figures'], area: Size): Sign[] {
  const { cave, player, visited, marks, notebook } = district
  const exits: readonly Room[] = player?.alive ? exitsOf(cave, player.room) : []
  const signs = roomsOf(cave).map((room): Sign => ({
    room,
    role: room === player?.room ? 'here' : exits.includes(room) ? 'exit' : 'other',
    heard: visited[room] ?? null,
    mark: marks[room] ?? null,
    safe: !visited[room] && (notebook?.safe.includes(room) ?? false),
    odds: [],
    names: figures.flatMap(({ room: at, label, dead = false }) =>
      at === room && label ? [{ text: label, dead }] : [],
    ),
  }))
  if (!notebook) return signs

  // Away from the ground that he knows, every room has the same odds, and writing them only hides the map.
  const frontier = roomsOf(cave).flatMap((room) =>
    visited[room] || notebook.safe.includes(room) ? exitsOf(cave, room) : [],
  )
  const interest = ({ room, role }: Sign) => {
    const greatest = Math.max(...HAZARDS.map((hazard) => notebook.odds[hazard][room - 1]!))
    return role === 'exit' ? 2 : greatest >= LIKELY || frontier.includes(room) ? greatest : 0
  }
  const cover = (sign: Sign) => {
    const { width, height } = sizeOf(sign, typeSizeFor(area, cave.length))
    return width * height
  }
  let spare = area.width * area.height * MOST_COVER - signs.reduce((sum, sign) => sum + cover(sign), 0)
  for (const sign of signs.filter(interest).sort((a, b) => interest(b) - interest(a))) {
    const written = { ...sign, odds: oddsIn(notebook, sign.room) }
    spare -= cover(written) - cover(sign)
    if (spare > 0 || sign.role === 'exit') signs[sign.room - 1] = written
  }
  return signs
}

const oddsIn = ({ odds, exact }: Notebook, room: Room): Sign['odds'] =>
  HAZARDS.flatMap((hazard) => {
    const chance = odds[hazard][room - 1]!
    const text = exact || chance === 1 ? percent(chance) : percent(chance).replace(/^(?=\d)/, '~')
    return chance > 0 ? [{ hazard, chance, text }] : []
  })

/** In pixels. It is worked out here so that the page is never measured. */
export function sizeOf({ heard, mark, safe, odds, names }: Sign, typeSize: number): Size {
  const chips = (heard ? Math.max(1, heard.length) : 0) + [mark, safe].filter(Boolean).length
  const lines = [
    ...odds.map(() => SMALL_PRINT.chance),
    ...names.map(({ text }) => Math.min(text.length, LONGEST_NAME) * SMALL_PRINT.letter + 10),
  ]
  return {
    width: Math.max((EMS.plate + chips * EMS.chip) * typeSize, ...lines),
    height: EMS.row * typeSize + lines.length * SMALL_PRINT.line,
  }
}
