import type { Clue, Counted, Kind, Subject } from '../terms'
import { formOf } from './forms'

/** A `ribbon` runs through its rooms in order, a `wash` fills a block, and `rooms` are marked one by one. */
export type Shape = 'ribbon' | 'wash' | 'rooms'

export interface Drawing {
  /** None for a total, habit or by-law. A comparison of two places has two, the greater first. */
  areas: (Counted & { shape: Shape })[]
  /** To be drawn in order: `text`, then the picture of `kind`. With `than`, it is `kind`, `text`, `than`. */
  sign: { text: string; kind: Kind; than: Kind | null }
}

const SHAPES: Partial<Record<Subject, Shape>> = { beat: 'ribbon', block: 'wash' }

export function drawingOf(clue: Clue): Drawing {
  const { kind, rooms, other, about, source } = clue
  const shape = (about && SHAPES[about]) ?? 'rooms'
  const counted = [{ kind, rooms }, ...(other && other.rooms.join() !== rooms.join() ? [other] : [])]
  return {
    areas: source === 'total' || rooms.length === 0 ? [] : counted.map((area) => ({ ...area, shape })),
    sign: { text: formOf(clue).sign(clue), kind, than: other?.kind ?? null },
  }
}
