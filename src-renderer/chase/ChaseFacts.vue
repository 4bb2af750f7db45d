<script setup lang="ts">
import type { Room } from '@shared/cave/cave'
import { canAct, takesPart, type ChaseView } from '@shared/chase/view'
import { isSettled } from '@shared/lan/terms'
import { computed, ref, watch } from 'vue'
import { useMatch } from '../match/store'
import DoorButtons from '../play/DoorButtons.vue'
import FactsFrame from '../play/FactsFrame.vue'
import type { Moves } from '../play/moves'
import WaitBar from './WaitBar.vue'

const { situation, whatMatters } = defineProps<{
  moves: Moves
  /** Clocks change every second, so this is read out only when `whatMatters` changes, or the room does. */
  situation: string
  whatMatters: readonly unknown[]
}>()
defineEmits<{ mark: [room: Room] }>()

const match = useMatch<ChaseView>()
const room = computed(() => (canAct(match.value) ? match.value.me!.room : null))
const outcome = computed(() => {
  const { result, outcome } = match.value
  return !result ? null : isSettled(result) ? (outcome ?? 'watched') : 'provisional'
})
const announcement = ref('')
watch(
  () => [match.value.phase, outcome.value, room.value, ...whatMatters].join(),
  () => (announcement.value = match.value.phase === 'countdown' ? 'The match is about to start.' : situation),
  { immediate: true },
)
</script>

<template>
  <WaitBar v-if="takesPart(match)" :me="match.me" />
  <FactsFrame :room :outcome :announcement :data-phase="match.phase">
    <DoorButtons
      v-if="room && moves.doors"
      :doors="moves.doors"
      :aiming="moves.aim.drawn"
      @pick="moves.pick"
      @mark="$emit('mark', $event)"
    />
    <slot />
  </FactsFrame>
</template>
