<script setup lang="ts">
import { typedHelp } from '@shared/words/commands'
import { computed, ref } from 'vue'
import { CASE_PAGES } from '../games'
import { useCase } from '../solo/store'
import ChoiceGroup from '../ui/ChoiceGroup.vue'
import NoirDialog from '../ui/NoirDialog.vue'

const KINDS = CASE_PAGES.map(({ kind, name }) => ({ value: kind, text: name }))
const ENTRANCES = CASE_PAGES.flatMap(({ entrances }) => typedHelp(entrances))

const chosen = ref(useCase().held?.kind ?? KINDS[0]!.value)
const pages = computed(() => CASE_PAGES.find(({ kind }) => kind === chosen.value)!)
</script>

<template>
  <NoirDialog title="Instructions" width="60rem" paper>
    <div class="stack">
      <ChoiceGroup v-model="chosen" legend="Game" :choices="KINDS" />
      <component :is="pages.Instructions" :also-typed="ENTRANCES" />
    </div>
  </NoirDialog>
</template>

<style scoped>
.stack {
  /* The same for every game, so that the choice of game stays under the pointer. */
  min-height: 100vh;
}
</style>
