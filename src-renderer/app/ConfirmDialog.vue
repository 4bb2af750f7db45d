<script setup lang="ts">
import NoirDialog from '../ui/NoirDialog.vue'
import { useNavigation } from '../shell/navigation'
import type { Question } from '@shared/solo/case-state'

const { answer } = defineProps<{ question: Question; answer: (agreed: boolean) => void }>()

const navigation = useNavigation()

function agree() {
  answer(true)
  navigation.close()
}
</script>

<template>
  <NoirDialog :title="question.title" width="28rem" aria-describedby="question">
    <p id="question">{{ question.text }}</p>
    <template #actions>
      <button class="btn" autofocus @click="navigation.close">{{ question.decline }}</button>
      <button class="btn" :class="question.harmless ? 'primary' : 'danger'" @click="agree">
        {{ question.agree }}
      </button>
    </template>
  </NoirDialog>
</template>

<style scoped>
p {
  overflow-wrap: anywhere;
  white-space: pre-line;
}
</style>
