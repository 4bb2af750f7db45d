import { z } from 'zod'
import { atMostValues } from '../../../base/parse'
import { coldCaseSchema } from '../cold-case'
import { MOST_VALUES, type ColdRecord } from './record'

/** What a written case's link holds. */
export const packedSchema = z.object({
  code: z.string(),
  dealt: atMostValues(MOST_VALUES, coldCaseSchema),
})

/** A file of the campaign goes without its words, which would tell a friend the story out of turn. */
export function packedCold({
  dealt: given,
  campaign,
}: ColdRecord): Omit<z.output<typeof packedSchema>, 'code'> {
  // The schema puts the keys in one order, so a case has one link however it was come by.
  const dealt = coldCaseSchema.parse(given)
  if (!campaign) return { dealt }
  const { briefing, ending, witnesses, ...puzzle } = dealt
  return {
    dealt: { ...puzzle, witnesses: witnesses.map(({ name, words, ...witness }) => witness) },
  }
}
