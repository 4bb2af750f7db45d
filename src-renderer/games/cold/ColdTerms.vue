<script setup lang="ts">
import { GRADES, USUAL_GRADE } from '@shared/games/cold/terms'
import { computed, ref } from 'vue'
import { lastTerms, oneOf } from '../../solo/case-terms'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import GradeChoice from './GradeChoice.vue'

defineOptions({ inheritAttrs: false })

const STATEMENTS = [
  { value: 'mixed', text: 'Mixed', note: 'Witnesses compare, hedge, and know his habits.' },
  { value: 'counts', text: 'Counts alone', note: 'Each witness gives one plain number.' },
] as const
const SIGNS = { mixed: ['2', '≥1', 'odd', '>'], counts: ['2', '0', '1', '3'] }

const last = lastTerms('cold')
const grade = ref(oneOf(GRADES, last.grade) ?? USUAL_GRADE)
const statements = ref(
  oneOf(
    STATEMENTS.map(({ value }) => value),
    last.statements,
  ) ?? 'mixed',
)
const remembered = computed(() => ({ grade: grade.value, statements: statements.value }))

defineExpose({ remembered, request: computed(() => ({ rules: 'cold', ...remembered.value })) })
</script>

<template>
  <div class="stack">
    <GradeChoice v-model="grade" />
    <ChoiceGroup
      v-slot="{ value }"
      v-model="statements"
      class="statements"
      legend="Clues"
      :choices="STATEMENTS"
    >
      <span class="signs" aria-hidden="true"><b v-for="sign in SIGNS[value]" :key="sign">{{ sign }}</b></span>
    </ChoiceGroup>
  </div>
</template>

<style scoped>
.statements {
  --choice-width: 15rem;
}

.signs {
  display: flex;
  gap: 0.3rem;
  margin-block: 0.2rem;
}

b {
  min-width: 1.7rem;
  padding: 0 0.35rem;
  border-radius: 2px;
  background: var(--paper);
  color: var(--night);
  font: 500 1rem/1.6rem var(--font-label);
}

.phone .statements {
  --choice-width: 9rem;
}
</style>
