import type { CaveKind } from '@shared/cave/catalogue'
import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import { opensFlat } from '../scene/opens-flat'
import { useSettings } from '../bridge/settings'

/** Solid or plan. A tangled cave opens flat, and looking at it in 3D does not change the player's setting. */
export const useMapForm = defineStore('map-form', () => {
  const settings = useSettings()
  const caveKind = ref<CaveKind>('dodecahedron')
  const solidOnRequest = ref(false)
  const flat = computed(() => (opensFlat(caveKind.value) ? !solidOnRequest.value : settings.values.flatMap))

  watch(caveKind, () => (solidOnRequest.value = false), { flush: 'sync' })

  async function toggle() {
    if (opensFlat(caveKind.value)) solidOnRequest.value = flat.value
    else await settings.change({ flatMap: !flat.value })
  }

  return { caveKind, flat, toggle }
})
