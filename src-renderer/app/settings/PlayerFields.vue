<script setup lang="ts">
import { nameFault } from '@shared/base/player-name'
import { ref, watch } from 'vue'
import { useLan } from '../../match/store'
import { useSettings } from '../../bridge/settings'

// Each answer is stored as it is given, so the desk's form and Settings never hold different ones.

const settings = useSettings()
const name = ref(settings.values.name)
const problem = ref('')

watch(
  () => settings.values.name,
  (stored) => (name.value = stored),
)
watch(name, () => (problem.value = ''))

/** Answers whether the name will do. */
async function storeName(): Promise<boolean> {
  problem.value = nameFault(name.value.trim()) ?? ''
  if (problem.value === '') await settings.change({ name: name.value })
  return problem.value === ''
}

async function storeDiscovery(event: Event) {
  const box = event.target as HTMLInputElement
  const discovery = box.checked
  if (discovery || (await useLan().mayLeave())) await settings.change({ discovery })
  box.checked = settings.values.discovery
}

defineExpose({ storeName })
</script>

<template>
  <label class="field">
    <span class="label">Name</span>
    <input v-model="name" type="text" spellcheck="false" :aria-invalid="problem !== ''" @change="storeName" />
  </label>
  <p v-if="problem" class="trouble" role="alert">{{ problem }}</p>
  <label class="tick">
    <input type="checkbox" :checked="settings.values.discovery" @change="storeDiscovery" />
    <span>Look for players on this network</span>
  </label>
</template>
