import { storedSettingsSchema } from '@shared/settings'
import { useLocalStorage, useSessionStorage } from '@vueuse/core'
import { ref, type Ref } from 'vue'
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
  // Two tabs are two guests.
  listenToStorageChanges: false,
}

/** A browser that blocks the site's data throws at the very mention of its storage. */
function kept<T>(
  use: (key: string, initial: T, options: object) => Ref<T>,
  key: string,
  initial: T,
  more = {},
): Ref<T> {
  try {
    return use(key, initial, { flush: 'sync', ...more })
  } catch {
    return ref(initial) as Ref<T>
  }
}

/** Outlasts the tab, so that scanning the code again leads back to the seat. */
export const browserMemory = kept<Memory>(useLocalStorage, KEY, NOTHING, options)

/** Tells the host which tabs are one person's. */
export const browserId = kept<string>(
  useLocalStorage,
  `${KEY}-browser`,
  crypto.getRandomValues(new Uint32Array(4)).join('-'),
)

/** The ticket of this very tab. */
export const tabTicket = kept<string>(useSessionStorage, `${KEY}-ticket`, '')
