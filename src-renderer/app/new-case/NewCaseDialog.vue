<script setup lang="ts">
import type { Replies } from '@shared/ipc'
import { CALLED_OFF } from '@shared/solo/case-state'
import { mentionsCode } from '@shared/solo/code-text'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { CASE_PAGES } from '../../games'
import { runCommand } from '../../shell/commands'
import { face } from '../../shell/face'
import { useNavigation } from '../../shell/navigation'
import { rememberTerms, type TermsForm } from '../../solo/case-terms'
import { useCase } from '../../solo/store'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import NoirDialog from '../../ui/NoirDialog.vue'

const { kind = undefined, ownCave = null } = defineProps<{ kind?: string; ownCave?: Replies['cave:open'] }>()

const KINDS = CASE_PAGES.map(({ kind, name, pitch }) => ({ value: kind, text: name, note: pitch }))

const inHand = useCase()
const navigation = useNavigation()
const form = useTemplateRef<TermsForm>('form')
const chosen = ref(kind ?? (ownCave ? null : inHand.held?.kind) ?? KINDS[0]!.value)
const pages = computed(() => CASE_PAGES.find((each) => each.kind === chosen.value)!)
const seed = ref('')
const problem = ref('')

watch([chosen, seed], () => (problem.value = ''))
watch(
  () => ownCave,
  (cave) => cave && (chosen.value = KINDS[0]!.value),
)

async function deal() {
  if (!form.value) return
  const { request, remembered } = form.value
  const reply = await inHand.send('case:new', { ...request, seed: seed.value })
  if (!reply.ok) return void (problem.value = reply.error === CALLED_OFF ? '' : reply.message)
  if (reply.value?.do === 'ask') return
  rememberTerms(chosen.value, remembered)
  navigation.go('case')
}
</script>

<template>
  <NoirDialog title="New case" width="56rem">
    <form id="new-case" class="stack" @submit.prevent="deal">
      <ChoiceGroup v-model="chosen" class="kinds" legend="Game" :choices="KINDS" />
      <div class="terms">
        <component :is="pages.Terms" ref="form" :key="chosen" v-bind="ownCave && { ownCave }" />
      </div>
      <div v-if="face.phone" id="rarely-asked" class="row" />
    </form>
    <template #actions>
      <p v-if="problem" class="trouble problem" role="alert">{{ problem }}</p>
      <p v-else-if="mentionsCode(seed)" class="problem" role="status">
        That looks like a case code. For its case, choose Open.
      </p>
      <Teleport defer :to="face.phone ? '#rarely-asked' : null" :disabled="!face.phone">
        <button type="button" class="btn quiet" @click="runCommand('enter-code')">Open…</button>
        <label class="field seed">
          <span class="label">Seed</span>
          <input
            v-model="seed"
            form="new-case"
            type="text"
            spellcheck="false"
            placeholder="Any words, or none"
          />
        </label>
      </Teleport>
      <button class="btn primary" form="new-case" autofocus>Take the case</button>
    </template>
  </NoirDialog>
</template>

<style scoped>
form {
  gap: 0.6rem;
}

.kinds {
  --choice-width: 15rem;
}

.kinds :deep(legend) {
  position: absolute;
  clip-path: inset(50%);
  font-size: 0;
}

.terms {
  /* The same for every game, so that the choice of game stays under the pointer. */
  min-height: clamp(20.5rem, 56vh, 27rem);
}

.problem {
  flex-basis: 100%;
  font-size: 0.875rem;
  overflow-wrap: anywhere;
}

.seed {
  flex: 1 1 12rem;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  gap: 0.6rem;
  margin-inline: 1rem;
}

.phone .kinds {
  --choice-width: 8rem;
}

.phone .terms {
  min-height: min(100dvh, 24rem);
}

.phone .seed {
  margin: 0;
}
</style>
