<script setup lang="ts">
import {
  CAMPAIGN_TITLE,
  CASE_NUMBERS,
  chapterIndexOf,
  CHAPTERS,
  LAST_CASE,
  titleOf,
} from '@shared/games/cold/campaign/chapters'
import { isPlayable, nextCase, STAMPS } from '@shared/games/cold/campaign/progress'
import { counted } from '@shared/base/text'
import { computed, onMounted, ref, useTemplateRef, watch } from 'vue'
import { useKeys } from '../../../shell/keys'
import { useNavigation } from '../../../shell/navigation'
import ScreenPage from '../../../shell/ScreenPage.vue'
import { useCase } from '../../../solo/store'
import FileCard from './FileCard.vue'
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
const chosen = ref(working ?? nextCase(progress.value, cold?.campaign ?? 0) ?? LAST_CASE)

const PLATES = CASE_NUMBERS.map((number) => LOTS.find((lot) => lot.number === number)!)
const stampCount = computed(() => Object.values(progress.value.stamps).reduce((sum, count) => sum + count, 0))
const reached = (chapter: number) =>
  CASE_NUMBERS.some((number) => chapterIndexOf(number) === chapter && isPlayable(progress.value, number))

function labelOf(number: number): string {
  if (!isPlayable(progress.value, number)) return `File ${number}: sealed`
  const stamps = progress.value.stamps[number]
  return `File ${number}, ${titleOf(number)}: ${stamps ? `closed, ${counted(stamps, 'stamp')}` : 'open'}`
}

function choose(number: number) {
  chosen.value = Math.min(Math.max(number, 1), LAST_CASE)
  map.value!.querySelectorAll('button')[chosen.value - 1]!.focus({ preventScroll: true })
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
    <template #actions>
      <p class="label">
        {{ campaign.closed }} of {{ LAST_CASE }} closed · {{ stampCount }} of
        {{ LAST_CASE * STAMPS.length }} stamps
      </p>
      <button class="btn small" @click="navigation.open('prologue')">Prologue</button>
    </template>
    <div class="campaign">
      <div class="harbour">
        <div ref="map" class="map" role="group" aria-label="Map of Yobtown">
          <CityPicture :progress :chosen :fresh @choose="choose" />
          <p
            v-for="({ quarter }, chapter) in CHAPTERS"
            :key="quarter"
            class="quarter title"
            :class="{ muted: !reached(chapter) }"
            :style="NAME_PLACES[chapter]"
          >
            {{ quarter }}
          </p>
          <button
            v-for="{ number, plate } in PLATES"
            :key="number"
            class="plate"
            :class="{ closed: progress.stamps[number], open: progress.open.includes(number) }"
            :style="plate"
            :tabindex="number === chosen ? 0 : -1"
            :aria-current="number === chosen"
            :aria-label="labelOf(number)"
            @click="press(number)"
          >
            {{ number }}
            <span v-if="progress.stamps[number]" class="pips">
              <i v-for="pip in progress.stamps[number]" :key="pip" />
            </span>
          </button>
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
.plate {
  position: absolute;
  translate: -50% -50%;
}

.quarter {
  font-size: clamp(0.8125rem, 1.9cqw, 1.4rem);
  text-shadow: 0 1px 3px #000;
  white-space: nowrap;
  pointer-events: none;
}

.plate {
  display: grid;
  place-content: center;
  justify-items: center;
  width: 1.5rem;
  height: 1.5rem;
  border: 1px solid var(--line);
  background: var(--night);
  color: var(--muted);
  font: 400 0.75rem/1 var(--font-label);
}

.plate.open {
  border-color: var(--night);
  border-radius: 50%;
  background: var(--lamp);
  box-shadow: 0 0 0.9rem var(--lamp);
  color: var(--night);
  font-size: 0.875rem;
  font-weight: 500;
}

.plate.closed {
  border-color: var(--edge);
  color: var(--text);
}

.plate:hover,
.plate[aria-current='true'] {
  outline: 2px solid var(--text);
  outline-offset: 1px;
}

.plate:focus-visible {
  outline: 3px solid var(--lamp);
}

.pips {
  display: flex;
  gap: 2px;
  margin-top: 2px;
}

.pips i {
  width: 4px;
  height: 4px;
  border-radius: 50%;
  background: var(--lamp);
}

/* Zoomed far in, the plates would cover one another, so they stand under the picture, a chapter to a row. */
@media (width < 40rem) {
  .campaign {
    grid-template-rows: auto auto;
  }

  .harbour {
    container-type: normal;
  }

  .map {
    display: grid;
    grid-template-columns: repeat(6, 1fr);
    justify-items: center;
    gap: 0.5rem;
    width: 100%;
    padding-bottom: 0.5rem;
  }

  .map svg {
    grid-column: 1 / -1;
  }

  .quarter {
    display: none;
  }

  .plate {
    position: static;
    translate: none;
  }
}
</style>
