<script setup lang="ts">
import { CAVE_NAMES, CAVE_TITLES, type CaveKind } from '@shared/cave/catalogue'
import { MAX_ROOMS, MIN_ROOMS, runsBothWays } from '@shared/cave/cave'
import { DEFAULT_RANDOM_ROOMS } from '@shared/cave/random-cave'
import { RULE_SETS } from '@shared/games/classic/rules'
import { builtInCave } from '@shared/games/classic/spec'
import { INSTRUCTIONS } from '@shared/games/classic/story/instructions'
import type { Replies } from '@shared/ipc'
import { computed, ref, shallowRef, watch } from 'vue'
import CavePicture from '../../scene/CavePicture.vue'
import { useCase } from '../../solo/store'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import { RULE_CHOICES } from './captions'
import { lastClassicTerms } from './last-terms'

const { ownCave = null } = defineProps<{ ownCave?: Replies['cave:open'] }>()

const SUMMARISED_RULES = RULE_CHOICES.map((choice) => ({
  ...choice,
  note: INSTRUCTIONS[choice.value].summary,
}))
/** The random cave's picture is only a sample: the real one comes from the seed. */
const SAMPLE_SEED = 'sample'

const last = lastClassicTerms()
const inPlay = useCase().sheetOf('classic')?.view
const own = shallowRef(
  inPlay?.caveKind === 'custom' ? { name: CAVE_TITLES.custom, exits: inPlay.cave } : null,
)
const rules = ref(last.rules)
const caveKind = ref<CaveKind>(own.value ? 'custom' : last.cave)
const rooms = ref(last.rooms ?? DEFAULT_RANDOM_ROOMS)
const wantsFair = ref(last.fair)

const builtIn = computed(() =>
  Object.fromEntries(CAVE_NAMES.map((name) => [name, builtInCave(name, rooms.value, SAMPLE_SEED)])),
)
const caveOf = (kind: CaveKind) => (kind === 'custom' ? own.value!.exits : builtIn.value[kind]!)
const caveChoices = computed(() => {
  const kinds: readonly CaveKind[] = own.value ? [...CAVE_NAMES, 'custom'] : CAVE_NAMES
  return kinds.map((value) => ({ value, text: CAVE_TITLES[value] }))
})
const whyNotFair = computed(() => {
  if (!RULE_SETS[rules.value].dealFairly) return 'Only under the Noir rules.'
  return runsBothWays(caveOf(caveKind.value)) ? null : 'Not where alleys run one way.'
})
const fair = computed({
  get: () => wantsFair.value && whyNotFair.value === null,
  set: (wanted) => (wantsFair.value = wanted),
})

// A rule set brings its own cave, unless the player has chosen another.
watch(rules, (now, before) => {
  if (caveKind.value === RULE_SETS[before].defaultCave) caveKind.value = RULE_SETS[now].defaultCave
})
watch(
  () => ownCave,
  (cave) => {
    if (!cave) return
    own.value = cave
    caveKind.value = 'custom'
  },
  { immediate: true },
)

const request = computed(() => {
  const cave = caveKind.value
  const where =
    cave === 'custom' ? { exits: caveOf(cave) } : { cave, ...(cave === 'random' && { rooms: rooms.value }) }
  return { rules: rules.value, fair: fair.value, ...where }
})
/** A cave of the player's own is in a file, which may not be there next time. */
const remembered = computed(() => (caveKind.value === 'custom' ? last : request.value))

defineExpose({ request, remembered })
</script>

<template>
  <div class="classic-terms">
    <div class="stack">
      <ChoiceGroup v-model="rules" class="rules" legend="Rules" :choices="SUMMARISED_RULES" />
      <label class="tick">
        <input v-model="fair" type="checkbox" :disabled="whyNotFair !== null" />
        <span>Fair case <small>{{ whyNotFair ?? 'Needs no gamble to solve.' }}</small></span>
      </label>
      <label v-if="caveKind === 'random'" class="field rooms">
        <span class="label">Rooms: {{ rooms }}</span>
        <input v-model.number="rooms" type="range" :min="MIN_ROOMS" :max="MAX_ROOMS" step="2" />
      </label>
      <p v-if="caveKind === 'custom'" class="summary ellipsis" :title="own!.name">
        {{ own!.exits.length }} rooms: {{ own!.name }}
      </p>
    </div>
    <ChoiceGroup v-slot="{ value }" v-model="caveKind" class="caves" legend="Cave" :choices="caveChoices">
      <div class="picture"><CavePicture :cave-kind="value" :cave="caveOf(value)" /></div>
    </ChoiceGroup>
  </div>
</template>

<style scoped>
.classic-terms {
  display: grid;
  grid-template-columns: 21rem minmax(0, 1fr);
  gap: 1.5rem;
}

.summary {
  font-size: 0.8125rem;
}

.rules {
  --choice-width: 100%;
}

.rules :deep(.choice) {
  justify-items: start;
  padding: 0.3rem 0.6rem 0.45rem;
  text-align: left;
}

.stack {
  gap: 0.6rem;
}

.caves {
  --choice-width: 8.5rem;
}

.caves:has(label:nth-child(10)) {
  --choice-width: 7rem;
}

.picture {
  width: clamp(4.2rem, 15vh - 1.2rem, 7.5rem);
  max-width: 100%;
}

.rooms {
  grid-template-columns: 6rem minmax(0, 1fr);
  align-items: center;
}

@media (width < 46rem) {
  .classic-terms {
    grid-template-columns: minmax(0, 1fr);
  }
}

.phone .classic-terms {
  gap: 0.5rem 1.5rem;
}

.phone .caves {
  --choice-width: 6.2rem;
}

@media (width >= 36rem) {
  .phone .classic-terms {
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    gap: 0.75rem;
  }
}
</style>
