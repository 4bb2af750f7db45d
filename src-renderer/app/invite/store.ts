import type { GuestStatus, HostCommand } from '@shared/guests/status'
import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { askOrWarn } from '../../bridge/bridge'

export const useGuests = defineStore('guests', () => {
  /** Null while nobody is invited. */
  const status = shallowRef<GuestStatus | null>(null)
  /** Returns whether it was done. */
  const command = async (given: HostCommand) => (await askOrWarn('guests:do', given)) !== undefined
  return { status, command }
})
