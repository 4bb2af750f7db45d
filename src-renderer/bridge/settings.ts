import type { SoloState } from '@shared/solo-ipc'
import type { Settings } from '@shared/settings'
import { usePreferredReducedMotion } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, type Ref } from 'vue'
import { ask } from './bridge'

export const useSettings = defineStore('settings', () => {
  // Set by `adopt` before anything is drawn.
  const values = shallowRef() as Ref<Settings>
  const version = ref('')
  const systemMotion = usePreferredReducedMotion()

  const reducedMotion = computed(() =>
    values.value.motion === 'system' ? systemMotion.value === 'reduce' : values.value.motion === 'reduced',
  )

  function adopt(state: SoloState) {
    values.value = state.settings
    version.value = state.version
  }

  async function change(changes: Partial<Settings>) {
    const reply = await ask('settings:change', changes)
    if (reply.ok) values.value = reply.value
    return reply
  }

  return { values, version, reducedMotion, adopt, change }
})
