<script setup lang="ts">
import { CAVE_NAMES, CAVE_TITLES, type CaveKind } from '@shared/cave/catalogue'
import { MAX_ROOMS, MIN_ROOMS, runsBothWays } from '@shared/cave/cave'
import { DEFAULT_RANDOM_ROOMS } from '@shared/cave/random-cave'
import type { Replies } from '@shared/ipc'
import { COLD_INSTRUCTIONS } from '@shared/games/cold/story/instructions'
import { INSTRUCTIONS } from '@shared/games/classic/story/instructions'
import { RULE_SETS } from '@shared/games/classic/rules'
import { builtInCave } from '@shared/games/classic/spec'
import { computed, ref, shallowRef, watch } from 'vue'
import { ask } from '../bridge/bridge'
import { runCommand } from '../shell/commands'
import GradeChoice from '../games/cold/GradeChoice.vue'
import ChoiceGroup from '../ui/ChoiceGroup.vue'
import NoirDialog from '../ui/NoirDialog.vue'
import CavePicture from '../scene/CavePicture.vue'
import { RULE_CHOICES } from '../games/classic/captions'
import { mentionsCode } from '@shared/solo/code-text'
import { useCase } from './store'
import { useNavigation } from '../shell/navigation'
import { USUAL_GRADE } from '@shared/games/cold/terms'

const { ownCave = null } = defineProps<{ ownCave?: Replies['cave:open'] }>()

const SUMMARISED_RULES = [
  ...RULE_CHOICES.map((choice) => ({ ...choice, note: INSTRUCTIONS[choice.value].summary })),
  { value: 'cold' as const, text: COLD_INSTRUCTIONS.title, note: COLD_INSTRUCTIONS.summary },
]
/** The random cave's picture is only a sample: the real one comes from the seed. */
const SAMPLE_SEED = 'sample'

const inHand = useCase()
const navigation = useNavigation()
const last = inHand.sheetOf('classic')?.view
const own = shallowRef(last?.caveKind === 'custom' ? { name: CAVE_TITLES.custom, exits: last.cave } : null)
const rules = ref(last?.rules ?? 'noir')
const cold = ref(inHand.sheetOf('cold') !== null)
const grade = ref(inHand.sheetOf('cold')?.view.grade ?? USUAL_GRADE)
const chosenRules = computed({
  get: () => (cold.value ? 'cold' : rules.value),
  set(chosen) {
    cold.value = chosen === 'cold'
    if (chosen !== 'cold') rules.value = chosen
  },
})
const caveKind = ref<CaveKind>(last?.caveKind ?? 'dodecahedron')
const rooms = ref(last?.caveKind === 'random' ? last.cave.length : DEFAULT_RANDOM_ROOMS)
const wantsFair = ref(false)
const seed = ref('')
const problem = ref('')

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
watch(() => ownCave, adopt, { immediate: true })

function adopt(cave: Replies['cave:open']) {
  if (!cave) return
  own.value = cave
  cold.value = false
  caveKind.value = 'custom'
}

async function openCave() {
  const reply = await ask('cave:open')
  problem.value = reply.ok ? '' : reply.message
  if (reply.ok) adopt(reply.value)
}

function terms() {
  if (cold.value) return { rules: 'cold' as const, grade: grade.value }
  const cave = caveKind.value
  return {
    rules: rules.value,
    fair: fair.value,
    ...(cave === 'custom'
      ? { exits: caveOf(cave) }
      : { cave, rooms: cave === 'random' ? rooms.value : undefined }),
  }
}

async function deal() {
  const reply = await inHand.send('case:new', { ...terms(), seed: seed.value })
  if (reply.ok) navigation.go('case')
  else problem.value = reply.message
}
</script>

<template>
  <NoirDialog title="New case" width="56rem">
    <form id="new-case" @submit.prevent="deal">
      <div class="stack">
        <ChoiceGroup v-model="chosenRules" class="rules" legend="Rules" :choices="SUMMARISED_RULES" />
        <label class="field">
          <span class="label">Seed</span>
          <input v-model="seed" type="text" spellcheck="false" placeholder="Any words, or none" />
        </label>
        <p v-if="mentionsCode(seed)" class="summary" role="status">
          That looks like a case code. For its case, choose “I have a code”.
        </p>
        <label v-if="!cold" class="tick">
          <input v-model="fair" type="checkbox" :disabled="whyNotFair !== null" />
          <span
            >Fair case <small>{{ whyNotFair ?? 'Needs no gamble to solve.' }}</small></span
          >
        </label>
        <label v-if="!cold && caveKind === 'random'" class="field">
          <span class="label">Rooms: {{ rooms }}</span>
          <input v-model.number="rooms" type="range" :min="MIN_ROOMS" :max="MAX_ROOMS" step="2" />
        </label>
        <p v-if="!cold && caveKind === 'custom'" class="summary ellipsis" :title="own!.name">
          {{ own!.exits.length }} rooms: {{ own!.name }}
        </p>
      </div>
      <GradeChoice v-if="cold" v-model="grade" />
      <ChoiceGroup
        v-else
        v-slot="{ value }"
        v-model="caveKind"
        class="caves"
        legend="Cave"
        :choices="caveChoices"
      >
        <div class="picture"><CavePicture :cave-kind="value" :cave="caveOf(value)" /></div>
      </ChoiceGroup>
    </form>
    <template #actions>
      <p v-if="problem" class="trouble problem" role="alert">{{ problem }}</p>
      <button class="btn quiet" @click="runCommand('enter-code')">I have a code</button>
      <button v-if="cold" class="btn quiet apart" @click="runCommand('open-case-file')">
        Open a case file…
      </button>
      <button v-else class="btn quiet apart" @click="openCave">Open a cave file…</button>
      <button class="btn primary" form="new-case">Take the case</button>
    </template>
  </NoirDialog>
</template>

<style scoped>
form {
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
  width: clamp(4.5rem, 16vh, 8rem);
  max-width: 100%;
}

.problem {
  flex-basis: 100%;
  overflow-wrap: anywhere;
}

.apart {
  margin-right: auto;
}

@media (width < 46rem) {
  form {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
