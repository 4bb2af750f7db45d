<script setup lang="ts">
import type { Debrief } from '@shared/games/classic/detective/findings'
import { percent } from '@shared/words/percent'
import type { ReplaySheet } from '@shared/games/classic/sheet'
import { computed, ref, watchEffect } from 'vue'
import { deedText, TURNING_POINT_NAMES } from './wording'
import { runCommand } from '../../../shell/commands'
import CleanRoute from './CleanRoute.vue'
import { useShownCase } from '../../../solo/shown-case'
import RiskChart from './RiskChart.vue'
import TurningSign from './TurningSign.vue'
import VerdictSheet from './VerdictSheet.vue'
import ScreenPage from '../../../shell/ScreenPage.vue'
import { useArchive } from '../../../solo/archive'

defineOptions({ inheritAttrs: false })

const { sheet, debrief } = defineProps<{ sheet: ReplaySheet; debrief: Debrief }>()

const MOST_LISTED = 30

const archive = useArchive()
const chosen = ref(0)
watchEffect(() => (chosen.value = debrief.retryTurn ?? debrief.turns.length - 1))

const turn = computed(() => debrief.turns[chosen.value]!)
const points = computed(() => debrief.turns.filter(({ turningPoint }) => turningPoint))
const clean = computed(
  () =>
    debrief.verdict === 'solved' && debrief.turns.every(({ risk, advisedRisk }) => risk + advisedRisk === 0),
)

useShownCase(() => sheet)
</script>

<template>
  <ScreenPage title="Debrief">
    <template #actions>
      <span v-if="sheet.received" class="tag">Somebody else’s case</span>
      <button v-else class="btn" @click="archive.share(sheet.attempt)">Share</button>
      <button class="btn" @click="archive.review(sheet.attempt)">Review the case</button>
    </template>
    <div class="debrief" :class="{ clean }">
      <VerdictSheet :sheet :debrief>
        <button
          v-if="debrief.retryTurn !== null"
          class="btn primary"
          @click="archive.retry(sheet.attempt, debrief.retryTurn)"
        >
          Retry turn {{ debrief.retryTurn + 1 }}
        </button>
        <button
          class="btn"
          :class="{ primary: debrief.retryTurn === null }"
          @click="runCommand('quick-case')"
        >
          Next case
        </button>
      </VerdictSheet>

      <section class="risks" aria-labelledby="risks">
        <div class="row spread">
          <h2 v-if="clean" id="risks" class="label">Not one turn could have lost the case</h2>
          <h2 v-else id="risks" class="label">
            Chance of losing, turn by turn{{ debrief.exact ? '' : ' (estimated)' }}
          </h2>
          <p v-if="debrief.turns.some(({ advisedRisk }) => advisedRisk > 0)" class="label key">
            The detective’s choice
          </p>
        </div>
        <CleanRoute v-if="clean" v-model="chosen" :sheet />
        <RiskChart v-else v-model="chosen" :turns="debrief.turns" />
        <div class="row spread chosen">
          <p>
            <b>Turn {{ chosen + 1 }}.</b> {{ deedText(turn.action) }}.
            <span v-if="!clean" class="muted"
              >Risk {{ percent(turn.risk) }}; the detective’s {{ percent(turn.advisedRisk) }}.</span
            >
          </p>
          <div class="row">
            <button class="btn small" @click="archive.review(sheet.attempt, chosen + 1)">
              See the scene
            </button>
            <button class="btn small" @click="archive.retry(sheet.attempt, chosen)">Retry from here</button>
          </div>
        </div>
      </section>

      <section v-if="points.length > 0" class="points" aria-labelledby="points">
        <h2 id="points" class="label">
          Turning points{{
            points.length > MOST_LISTED ? `: the last ${MOST_LISTED} of ${points.length}` : ''
          }}
        </h2>
        <ol>
          <li
            v-for="point in points.slice(-MOST_LISTED)"
            :key="point.turn"
            :class="{ lit: point.turn === chosen }"
          >
            <TurningSign :point="point.turningPoint!" />
            <p>
              <b>Turn {{ point.turn + 1 }} · {{ TURNING_POINT_NAMES[point.turningPoint!] }}</b>
              <span class="muted">{{ point.note }}</span>
            </p>
            <button class="btn small" @click="archive.retry(sheet.attempt, point.turn)">
              Retry<span class="sr-only"> from turning point {{ point.turn + 1 }}</span>
            </button>
          </li>
        </ol>
      </section>
    </div>
  </ScreenPage>
</template>

<style scoped>
.debrief {
  display: grid;
  grid-template-columns: minmax(15.5rem, 1fr) minmax(0, 1.9fr);
  gap: calc(1.5 * var(--gap));
}

.clean {
  min-height: 100%;
}

.risks {
  display: grid;
  grid-template: auto 1fr auto / minmax(0, 1fr);
  gap: 0.3rem;
  padding: 0.8rem 1rem;
  border: 1px solid var(--line);
  background: var(--panel);
}

.spread {
  justify-content: space-between;
}

.key::before {
  content: '';
  display: inline-block;
  width: 1.4rem;
  margin: 0 0.4rem 0.25rem 0;
  border-top: 2px dashed var(--text);
}

.chosen {
  padding-top: 0.6rem;
  border-top: 1px solid var(--line);
}

.chosen p {
  flex: 1 1 14rem;
}

.chosen .muted,
li b {
  display: block;
}

.points {
  display: grid;
  grid-column: 1 / -1;
  gap: 0.4rem;
}

li {
  position: relative;
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-items: center;
  gap: 0.8rem;
  padding: 0.5rem 0.6rem;
  border-top: 1px solid var(--line);
}

li b {
  font: 400 0.875rem/1.4 var(--font-label);
  letter-spacing: 0.1em;
  text-transform: uppercase;
}

.lit {
  background: var(--panel);
  box-shadow: inset 3px 0 var(--accent);
}

/* Next case stays in view beside a long list of turns. */
@media (width >= 54rem) and (height >= 32rem) {
  .clean > .verdict-sheet:not(.phone *) {
    position: sticky;
    top: 0;
    max-height: calc(100vh - 6.5rem);
  }
}

@media (width < 39rem) {
  .debrief {
    grid-template-columns: minmax(0, 1fr);
  }
}

.phone .risks {
  padding: 0.6rem;
}

.phone .chosen .row,
.phone .chosen .btn {
  flex: auto;
}

.phone li {
  gap: 0.5rem;
  padding-inline: 0.4rem 0;
}
</style>
