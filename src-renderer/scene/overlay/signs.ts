import { exitsOf, roomsOf, type Room } from '@shared/cave/cave'
import { percent } from '@shared/detective/percent'
import { HAZARDS, type Hazard } from '@shared/solo/terms'
import type { DistrictView } from '../district-view'
import { clamp, type Size } from '../geometry'

/** All that is written at a room. Its size is in ems, and is worked out here so that the page is never measured. */
export interface Sign extends Size {
  room: Room
  role: 'here' | 'exit' | 'other'
  /** Null where he has not been. */
  heard: readonly Hazard[] | null
  mark: Hazard | null
  safe: boolean
  odds: { hazard: Hazard; chance: number; text: string }[]
  /** In full, with icons; in brief, as three bare numbers; or, where the map has no room, as three small bars. */
  oddsAs: 'full' | 'brief' | 'bars'
  names: { text: string; dead: boolean }[]
}

export const EMS = {
  plate: 1.75,
  row: 1.5,
  chip: 1.3,
  line: 1.15,
  chance: 2.75,
  brief: 1.15,
  unit: 0.8,
  letter: 0.46,
}
const LONGEST_NAME = 14
/** The share of the map that signs may cover before odds give way to bars. */
const MOST_COVER = 0.24
export const LIKELY = 0.25

/** The size of an ordinary sign's type, in pixels. */
export const typeSizeFor = ({ width, height }: Size, rooms: number) =>
  Math.round(clamp(Math.sqrt((width * height) / rooms) / 10.5, 11, 17))

export function signsOf(district: DistrictView, figures: DistrictView['figures'], area: Size): Sign[] {
  const { cave, player, visited, marks, notebook } = district
  const exits: readonly Room[] = player?.alive ? exitsOf(cave, player.room) : []
  const signs = roomsOf(cave).map((room) =>
    sized({
      room,
      role: room === player?.room ? 'here' : exits.includes(room) ? 'exit' : 'other',
      heard: visited[room] ?? null,
      mark: marks[room] ?? null,
      safe: !visited[room] && (notebook?.safe.includes(room) ?? false),
      odds: HAZARDS.flatMap((hazard) => {
        const chance = notebook?.odds[hazard][room - 1] ?? 0
        const text =
          notebook?.exact || chance === 1 ? percent(chance) : percent(chance).replace(/^(?=\d)/, '~')
        return chance > 0 ? [{ hazard, chance, text }] : []
      }),
      oddsAs: 'bars',
      names: figures.flatMap(({ room: at, label, dead = false }) =>
        at === room && label ? [{ text: label, dead }] : [],
      ),
    }),
  )

  const cover = ({ width, height }: Size) => width * height * typeSizeFor(area, cave.length) ** 2
  const interest = ({ role, odds }: Sign) =>
    role === 'exit' ? 2 : Math.max(0, ...odds.map(({ chance }) => chance))
  let spare = area.width * area.height * MOST_COVER - signs.reduce((sum, sign) => sum + cover(sign), 0)
  for (const sign of signs.toSorted((a, b) => interest(b) - interest(a))) {
    const written = sized({ ...sign, oddsAs: interest(sign) >= LIKELY ? 'full' : 'brief' })
    spare -= cover(written) - cover(sign)
    if (spare > 0 || sign.role === 'exit') signs[sign.room - 1] = written
  }
  return signs
}

function sized(sign: Omit<Sign, keyof Size>): Sign {
  const { heard, mark, safe, odds, oddsAs, names } = sign
  const bars = oddsAs === 'bars' && odds.length > 0
  const chips = (heard ? Math.max(1, heard.length) : 0) + [mark, safe, bars].filter(Boolean).length
  const lines = [
    ...(odds.length > 0 && !bars
      ? [oddsAs === 'full' ? odds.length * EMS.chance : HAZARDS.length * EMS.brief + EMS.unit]
      : []),
    ...names.map(({ text }) => Math.min(text.length, LONGEST_NAME) * EMS.letter + 0.8),
  ]
  return {
    ...sign,
    width: Math.max(EMS.plate + chips * EMS.chip, ...lines),
    height: EMS.row + lines.length * EMS.line,
  }
}
