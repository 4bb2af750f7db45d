<script setup lang="ts">
import type { Room } from '@shared/cave/cave'
import type { Hint } from '@shared/games/classic/detective/findings'
import type { CaseSheet } from '@shared/games/classic/sheet'
import { shallowRef, watch, watchEffect } from 'vue'
import TeachingNote from '../../play/TeachingNote.vue'
import { useSettings } from '../../bridge/settings'
import { closingLesson, lessonFor, primerFor, type Lesson } from './lessons'
import { ask } from '../../bridge/bridge'

const { sheet, aimed } = defineProps<{ sheet: CaseSheet; aimed: readonly Room[] | null; hidden: boolean }>()
const emit = defineEmits<{ point: [rooms: readonly Room[]] }>()

const settings = useSettings()
const advice = shallowRef<{ turn: number; hint: Hint } | null>(null)
/** The last one stays until the advice for the next has come, so that the note does not blink. */
const lesson = shallowRef<Lesson | null>(null)

watch(
  () => sheet.view.turn,
  async (turn) => {
    // One who falls through a floor at the second step has most of it still to learn.
    const seenThrough = sheet.teaching || sheet.view.steps.some(({ action }) => action?.do === 'shoot')
    if (sheet.view.outcome && seenThrough) void settings.change({ taughtCase: true })
    if (sheet.view.outcome || !sheet.teaching) return
    const reply = await ask('case:advice')
    if (reply.ok && turn === sheet.view.turn) advice.value = { turn, hint: reply.value }
  },
  { immediate: true },
)
watchEffect(() => {
  if (sheet.view.outcome) lesson.value = closingLesson(sheet.view)
  else if (!sheet.teaching) lesson.value = primerFor(sheet.view, aimed)
  else if (advice.value?.turn === sheet.view.turn) lesson.value = lessonFor(sheet, advice.value.hint, aimed)
})
watch(lesson, (shown) => emit('point', shown?.rooms ?? []))
</script>

<template>
  <TeachingNote
    v-if="lesson && !hidden"
    :heading="`Lesson: ${lesson.heading}`"
    @dismiss="settings.change({ taughtCase: true, lessonsStopped: true })"
  >
    <p>{{ lesson.text }}</p>
    <p class="task">{{ lesson.task }}</p>
  </TeachingNote>
</template>
