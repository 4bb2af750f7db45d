<script setup lang="ts">
import { nameFault } from '@shared/base/player-name'
import { computed, ref, watch } from 'vue'
import { useLan } from '../../match/store'
import ActorFigure from '../../scene/overlay/ActorFigure.vue'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import { useSettings } from '../../bridge/settings'

// Each answer is stored as it is given, so the desk's form and Settings never hold different ones.

const SPECIES_CHOICES = [
  { value: 'human', text: 'Human', note: 'a detective' },
  { value: 'wumpus', text: 'Wumpus', note: 'a mob boss' },
] as const

const settings = useSettings()
const name = ref(settings.values.name)
const problem = ref('')
const species = computed({
  get: () => settings.values.species,
  set: (species) => settings.change({ species }),
})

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
  <ChoiceGroup
    v-slot="{ value }"
    v-model="species"
    class="species"
    legend="Species, in matches"
    :choices="SPECIES_CHOICES"
  >
    <ActorFigure :kind="value === 'human' ? 'detective' : 'boss'" aria-hidden="true" />
  </ChoiceGroup>
  <label class="tick">
    <input type="checkbox" :checked="settings.values.discovery" @change="storeDiscovery" />
    <span>Look for players on this network</span>
  </label>
</template>

<style scoped>
.species :deep(.choice) {
  grid-template-columns: minmax(2rem, 3rem) auto;
  justify-content: start;
  place-items: center start;
  padding: 0.3rem;
  text-align: left;
}

svg {
  grid-row: span 2;
  width: 100%;
}
</style>
