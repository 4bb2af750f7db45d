<script setup lang="ts">
import { capitalised } from '@shared/base/text'
import { canAct, type ChaseView } from '@shared/chase/view'
import { hasWon, ownSeat } from '@shared/lan/story/facts'
import type { Species } from '@shared/lan/terms'
import { computed, useTemplateRef } from 'vue'
import PhoneTools from '../match/PhoneTools.vue'
import { useLan, useMatch } from '../match/store'
import CaseFile from '../play/CaseFile.vue'
import CommandLine from '../play/CommandLine.vue'
import { AIM_PROMPT } from '../play/line-preview'
import PlayLayout from '../play/PlayLayout.vue'
import StageTitle from '../play/StageTitle.vue'
import TeachingNote from '../play/TeachingNote.vue'
import { useColourFlood } from '../shell/colour'
import { face } from '../shell/face'
import type { ChaseControls } from './controls'
import type { Lesson } from './lesson'
import PhoneNote from './PhoneNote.vue'

const {
  controls,
  bossWord,
  caption = undefined,
} = defineProps<{
  controls: Pick<ChaseControls, 'moves' | 'onRefusal'>
  titles: Record<Species, string>
  /** What the typed line suggests to a boss, who cannot shoot. */
  bossWord: string
  /** Over the map, until there is a result. */
  caption?: string
  lesson: Lesson | null
}>()
defineEmits<{ stopLessons: [] }>()
const sideOpen = defineModel<boolean>('sideOpen')

const lan = useLan()
const match = useMatch<ChaseView>()
const { moves } = controls
const side = computed(() => ownSeat(lan.view.id, match.value)?.species)
const headline = computed(() => match.value.resultText?.slice(0, -1) ?? caption)
const prompt = computed(() => {
  if (match.value.phase === 'over') return 'rematch, leave, help'
  if (!canAct(match.value)) return 'look, leave, help'
  const { exits } = match.value.me!
  return `m ${exits[0]}, ${side.value === 'human' ? `s ${exits[1]}` : bossWord}, help`
})

const refusals = useTemplateRef<{ say(reason: string): void }>('refusals')
controls.onRefusal((reason) => refusals.value?.say(reason))
useColourFlood(() => hasWon(lan.view))
</script>

<!-- The frame of a match in play. The game fills in its map, its facts and its buttons. -->
<template>
  <PlayLayout
    v-model:side-open="sideOpen"
    :title="side ? capitalised(titles[side]) : 'Watching'"
    :armed="moves.aim.drawn"
  >
    <template #header><slot name="header" /></template>
    <template #caption>
      <StageTitle v-if="headline" :won="hasWon(lan.view)">
        <span class="ellipsis">{{ headline }}</span>
      </StageTitle>
    </template>
    <template #scene><slot name="scene" /></template>
    <template #banner><slot name="banner" /></template>
    <template v-if="!match.result" #note>
      <PhoneNote ref="refusals" :lesson @dismiss="$emit('stopLessons')" />
    </template>
    <template #facts><slot name="facts" /></template>
    <template #controls><slot name="controls" /></template>
    <template #side>
      <slot name="above-story" />
      <CaseFile
        class="story"
        :story="match.id!"
        :lines="lan.story"
        :heading="side === 'wumpus' ? 'The Syndicate · Private ledger' : undefined"
      />
      <slot name="below-story" />
      <PhoneTools v-if="face.phone" />
      <template v-else>
        <TeachingNote v-if="lesson" :heading="lesson[0]" @dismiss="$emit('stopLessons')">
          <p>{{ lesson[1] }}</p>
        </TeachingNote>
        <CommandLine
          ref="refusals"
          :take="moves.takeTyped"
          :preview="moves.preview"
          :placeholder="moves.aim.drawn ? AIM_PROMPT : prompt"
        />
      </template>
    </template>
  </PlayLayout>
</template>
