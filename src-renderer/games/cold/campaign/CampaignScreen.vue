<script setup lang="ts">
import {
  CAMPAIGN_TITLE,
  CASE_NUMBERS,
  chapterIndexOf,
  CHAPTERS,
  LAST_CASE,
} from '@shared/games/cold/campaign/chapters'
import { isLesson, LAST_FILE, LESSON_NUMBERS, NIGHT_SCHOOL } from '@shared/games/cold/campaign/night-school'
import { closedAmong, isPlayable, nextCase, STAMPS } from '@shared/games/cold/campaign/progress'
import { useMediaQuery } from '@vueuse/core'
import { computed, onMounted, ref, useTemplateRef, watch } from 'vue'
import { face } from '../../../shell/face'
import { useKeys } from '../../../shell/keys'
import { useMenuItems } from '../../../shell/menu'
import { useNavigation } from '../../../shell/navigation'
import ScreenPage from '../../../shell/ScreenPage.vue'
import { useCase } from '../../../solo/store'
import FileCard from './FileCard.vue'
import FilePlate from './FilePlate.vue'
import { LOTS, NAME_PLACES } from './city'
import CityPicture from './CityPicture.vue'
import { useCampaign } from './store'

/** The cases closed since the map was last seen. */
defineProps<{ fresh: readonly number[] }>()

const navigation = useNavigation()
const campaign = useCampaign()
const map = useTemplateRef('map')
const progress = computed(() => campaign.progress)
const cold = useCase().sheetOf('cold')
const working = cold?.view.outcome === 'won' ? null : cold?.campaign
const latest = cold?.campaign ?? 0
const chosen = ref(working ?? nextCase(progress.value, latest) ?? (isLesson(latest) ? LAST_FILE : LAST_CASE))

// Back comes here from a file without asking for the map.
onMounted(campaign.refresh)

const narrow = useMediaQuery('(width < 40rem)')
/** Where the plates would cover one another, they stand under the picture, a chapter to a row. */
const listed = computed(() => narrow.value || face.phone)

const PLATES = CASE_NUMBERS.map((number) => LOTS.find((lot) => lot.number === number)!)
/** The heading counts the story's files, or night school's while one of those is chosen. */
const tally = computed(() => {
  const { stamps } = progress.value
  const numbers = isLesson(chosen.value) ? LESSON_NUMBERS : CASE_NUMBERS
  const earned = numbers.reduce((sum, number) => sum + (stamps[number] ?? 0), 0)
  return `${closedAmong(stamps, numbers)} of ${numbers.length} closed · ${earned} of ${numbers.length * STAMPS.length} stamps`
})
const schoolIsOpen = computed(() => LESSON_NUMBERS.some((number) => isPlayable(progress.value, number)))
const reached = (chapter: number) =>
  CASE_NUMBERS.some((number) => chapterIndexOf(number) === chapter && isPlayable(progress.value, number))

function choose(number: number) {
  chosen.value = Math.min(Math.max(number, 1), LAST_FILE)
  const plate = map.value!.querySelectorAll('button')[chosen.value - 1]!
  plate.focus({ preventScroll: true })
  if (face.phone) plate.scrollIntoView({ block: 'nearest' })
}

/** The first click shows a file's card, and the second opens it. */
function press(number: number) {
  if (number === chosen.value && isPlayable(progress.value, number)) void campaign.open(number)
  else choose(number)
}

useKeys({
  ArrowRight: () => choose(chosen.value + 1),
  ArrowDown: () => choose(chosen.value + 1),
  ArrowLeft: () => choose(chosen.value - 1),
  ArrowUp: () => choose(chosen.value - 1),
})
useMenuItems(() => [{ name: 'Prologue', icon: 'notebook', enter: () => navigation.open('prologue') }])
onMounted(() => choose(chosen.value))
// The prologue may have been in the way when the map came up.
watch(
  () => navigation.dialog?.name === 'prologue',
  (reading) => reading || choose(chosen.value),
  { flush: 'post' },
)
</script>

<template>
  <ScreenPage :title="CAMPAIGN_TITLE">
    <template v-if="!face.phone" #actions>
      <p class="label">{{ tally }}</p>
      <button class="btn small" @click="navigation.open('prologue')">Prologue</button>
    </template>
    <div class="campaign" :class="{ listed }">
      <div class="harbour">
        <div ref="map" class="map" role="group" aria-label="Map of Yobtown">
          <CityPicture :progress :chosen :fresh @choose="choose" />
          <p v-if="face.phone" class="label tally">{{ tally }}</p>
          <p
            v-for="({ quarter }, chapter) in CHAPTERS"
            :key="quarter"
            class="quarter title"
            :class="{ muted: !reached(chapter) }"
            :style="[NAME_PLACES[chapter], { order: 2 * chapter }]"
          >
            {{ quarter }}
          </p>
          <FilePlate
            v-for="{ number, plate } in PLATES"
            :key="number"
            class="on-lot"
            :style="[plate, { order: 2 * chapterIndexOf(number) + 1 }]"
            :number
            :progress
            :chosen="number === chosen"
            @click="press(number)"
          />
          <div class="school" role="group" :aria-label="NIGHT_SCHOOL.title">
            <p class="title" :class="{ muted: !schoolIsOpen }">{{ NIGHT_SCHOOL.title }}</p>
            <FilePlate
              v-for="number in LESSON_NUMBERS"
              :key="number"
              :number
              :progress
              :chosen="number === chosen"
              @click="press(number)"
            />
          </div>
        </div>
      </div>
      <FileCard :number="chosen" :progress @open="campaign.open(chosen)" />
    </div>
  </ScreenPage>
</template>

<style scoped>
.campaign {
  display: grid;
  grid-template: minmax(19rem, 1fr) auto / minmax(0, 1fr);
  height: 100%;
  min-height: min-content;
}

.harbour {
  container-type: size;
  display: grid;
  place-items: center;
  overflow: clip;
  border: 1px solid var(--line);
  background: radial-gradient(ellipse at 50% 45%, #1d2128, #0c0d10 75%);
}

.map {
  position: relative;
  width: max(37rem, min(100cqw, 196cqh));
  overflow: clip;
}

.quarter,
.on-lot {
  position: absolute;
  translate: -50% -50%;
}

.quarter {
  font-size: clamp(0.8125rem, 1.9cqw, 1.4rem);
  text-shadow: 0 1px 3px #000;
  white-space: nowrap;
  pointer-events: none;
}

.school {
  position: absolute;
  bottom: 2%;
  left: 1.5%;
  display: grid;
  grid-template-columns: repeat(4, auto);
  gap: clamp(0.2rem, 1.6cqh - 0.1rem, 0.7rem);
  padding: clamp(0.25rem, 2cqh - 0.15rem, 0.8rem);
  border: 3px solid #4a4d54;
  background: #15181b;
  box-shadow: 0 0.3rem 0.8rem #000a;
}

.school .title {
  grid-column: 1 / -1;
  font-size: clamp(0.8125rem, 3.2cqh, 1.1rem);
  line-height: 1;
  text-align: center;
  white-space: nowrap;
}

.school .plate {
  justify-self: center;
}

.listed {
  grid-template-rows: auto auto;
}

.listed .harbour {
  container-type: normal;
}

.listed .map {
  display: grid;
  grid-template-columns: repeat(6, 1fr);
  justify-items: center;
  gap: 0.5rem 0;
  width: 100%;
  padding-bottom: 0.5rem;
}

.listed :is(svg, .tally, .quarter, .school) {
  grid-column: 1 / -1;
}

.listed :is(.quarter, .on-lot, .school) {
  position: static;
  translate: none;
}

.listed .quarter,
.listed .school .title {
  font-size: 1rem;
}

.listed .school {
  grid-template-columns: repeat(6, 1fr);
  justify-self: stretch;
  order: 99;
  gap: 0.5rem 0;
  padding: 0.5rem 0;
  border-inline: 0;
}

/* It stands on the water at the picture's foot. */
.tally {
  margin-top: -8%;
}

/* The town scrolls, and the chosen file's card stays in view. */
.phone .campaign {
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  min-height: 0;
}

.phone .harbour {
  display: block;
  overflow: hidden auto;
  scroll-padding: 0.5rem;
}

@media (orientation: landscape) {
  .phone .campaign {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) min(45%, 22rem);
  }
}
</style>
