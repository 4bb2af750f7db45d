import { storedSettingsSchema } from '@shared/settings'
import { useLocalStorage, useSessionStorage } from '@vueuse/core'
import { z } from 'zod'

// What a guest's browser keeps, for one host's address.

const memorySchema = z.object({
  version: z.literal(1),
  settings: storedSettingsSchema,
  ticket: z.string().nullable(),
})
type Memory = z.output<typeof memorySchema>

const KEY = 'wumpus-noir'
const NOTHING: Memory = { version: 1, settings: {}, ticket: null }
const options = {
  serializer: { read: (text: string) => memorySchema.parse(JSON.parse(text)), write: JSON.stringify },
  flush: 'sync',
  // Two tabs are two guests.
  listenToStorageChanges: false,
} as const

/** Outlasts the tab, so that scanning the code again leads back to the seat. */
export const browserMemory = useLocalStorage<Memory>(KEY, NOTHING, options)

/** Tells the host which tabs are one person's. */
export const browserId = useLocalStorage(
  `${KEY}-browser`,
  crypto.getRandomValues(new Uint32Array(4)).join('-'),
  {
    flush: 'sync',
  },
)

/** The ticket of this very tab. */
export const tabTicket = useSessionStorage(`${KEY}-ticket`, '', { flush: 'sync' })
