import { z } from 'zod'
import { nameFault } from './base/player-name'
import { SPECIES } from './lan/terms'

export const settingsSchema = z.object({
  /** Whether the first launch's questions have been answered. No socket opens before that. */
  introduced: z.boolean(),
  name: z
    .string()
    .trim()
    .refine((name) => nameFault(name) === null, { error: ({ input }) => nameFault(String(input))! }),
  species: z.enum(SPECIES),
  discovery: z.boolean(),
  flatMap: z.boolean(),
  effects: z.enum(['auto', 'high', 'medium', 'low']),
  motion: z.enum(['system', 'reduced', 'full']),
  volume: z.number().min(0).max(1),
  muted: z.boolean(),
  music: z.boolean(),
  /** The keys that the player has rebound, by command. */
  keys: z.record(z.string().max(40), z.string().max(40)),
  /** What was last chosen in the New case dialog, by kind of case. */
  caseTerms: z.record(
    z.string().max(40),
    z.record(z.string().max(40), z.union([z.string().max(40), z.number(), z.boolean()])),
  ),
  /** Whether the teaching case has been seen. */
  taughtCase: z.boolean(),
  /** The subjects whose lessons a match no longer gives. Each game names its own. */
  taught: z.array(z.string().max(40)).max(100),
  /** Whether the player has told the teaching case to keep quiet. */
  lessonsStopped: z.boolean(),
  /** Whether a cold case's plan crosses off what a count of zero rules out. */
  crossOff: z.boolean(),
  /** The view last chosen in a cold case of up to 20 rooms, and in a larger one. */
  smallDistricts: z.enum(['solid', 'plan']).nullable(),
  largeDistricts: z.enum(['solid', 'plan']).nullable(),
  /** Whether a cold case shows its clock. */
  showClock: z.boolean(),
  /** The forms of clue and the by-laws that have been explained. */
  formsMet: z.array(z.string().max(40)).max(100),
})
export type Settings = z.output<typeof settingsSchema>

/**
 * Only what the player has chosen is stored, and what a later release adds is kept as it is. A name that is no longer
 * allowed is emptied, and costs nothing else.
 */
export const storedSettingsSchema = settingsSchema
  .extend({ name: settingsSchema.shape.name.catch('') })
  .partial()
  .loose()
  .overwrite((stored) => {
    // Before 2.0.0 each subject had a flag, as `taughtMob` for "mob".
    const flagged = Object.keys(stored).filter((key) => /^taught(?!Case$)./.test(key) && stored[key] === true)
    const taught = flagged.map((key) => key.slice('taught'.length).toLowerCase())
    return taught.length > 0 ? { taught, ...stored } : stored
  })

export const defaultSettings = (name: string): Settings => ({
  introduced: false,
  name,
  species: 'human',
  discovery: true,
  flatMap: false,
  effects: 'auto',
  motion: 'system',
  volume: 0.6,
  muted: false,
  music: true,
  keys: {},
  caseTerms: {},
  taughtCase: false,
  taught: [],
  lessonsStopped: false,
  crossOff: true,
  smallDistricts: null,
  largeDistricts: null,
  showClock: true,
  formsMet: [],
})
