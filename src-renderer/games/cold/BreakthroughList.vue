<script lang="ts">
import type { Breakthrough, ColdHint } from '@shared/games/cold/advice'
import type { ColdMarks } from '@shared/games/cold/marks'

/** A point of a finished case that is worth a second look: a breakthrough, or the proof that was missed. */
export interface Moment {
  heading: string
  /** The turn at which the proof was there to be seen. */
  turn: number
  /** The player's own, or else the one that he could have made. */
  proof: ColdHint
  marks: ColdMarks
  how: Breakthrough['how'] | 'missed'
  milliseconds: number | null
}
</script>

<script setup lang="ts">
import type { ColdView } from '@shared/games/cold/view'
import { clockText } from '@shared/base/text'
import { hintWords } from '@shared/games/cold/story/hints'
import { computed, useTemplateRef, watch } from 'vue'
import AnotherLikeThis from './AnotherLikeThis.vue'
import ArgumentText from './ArgumentText.vue'
import TechniqueCard from './pictures/TechniqueCard.vue'

const { moments, views } = defineProps<{ moments: readonly Moment[]; views: readonly ColdView[] }>()
const chosen = defineModel<Moment | null>({ required: true })

const SIGNS = { proved: '●', hinted: '◐', guessed: '○', slipped: '✕', missed: '✕' }

const isOwn = ({ how }: Moment) => how === 'proved' || how === 'hinted'

const longest = computed(() => Math.max(1, ...moments.map(({ milliseconds }) => milliseconds ?? 0)))
const words = computed(() => chosen.value && hintWords(views[chosen.value.turn]!, chosen.value.proof))

// The row above has just closed, and would take the start of this one out of view.
const list = useTemplateRef('list')
watch(
  chosen,
  () => {
    const row = list.value?.querySelector<HTMLElement>('[aria-expanded=true]')
    if (row) list.value!.scrollTop = row.offsetTop - row.offsetHeight
  },
  { flush: 'post' },
)
</script>

<template>
  <section ref="list" class="breakthrough-list" aria-label="Breakthroughs">
    <h2 class="label">Breakthroughs</h2>
    <p v-if="moments.length === 0" class="muted">None was needed: one clue at a time led all the way.</p>
    <ol v-else>
      <li v-for="(moment, index) in moments" :key="index" :class="moment.how">
        <button
          :aria-expanded="moment === chosen"
          :style="{ '--share': `${(100 * (moment.milliseconds ?? 0)) / longest}%` }"
          @click="chosen = moment === chosen ? null : moment"
        >
          <span class="sign" aria-hidden="true">{{ SIGNS[moment.how] }}</span>
          <span class="heading">{{ moment.heading }}</span>
          <span class="how">{{ moment.how }}</span>
          <span v-if="moment.milliseconds !== null">{{ clockText(moment.milliseconds) }}</span>
        </button>
        <div v-if="words && moment === chosen" class="proof">
          <p v-if="!isOwn(moment)">The way on was there. {{ words.conclusion }}</p>
          <TechniqueCard v-if="moment.proof.technique" :technique="moment.proof.technique" />
          <AnotherLikeThis
            v-if="moment.proof.technique && moment.proof.technique !== 'counting'"
            :technique="moment.proof.technique"
            :grade="views[0]!.grade"
          />
          <p v-if="isOwn(moment) && moment.proof.steps.length === 0">
            Sound, by a longer argument than a hint would make.
          </p>
          <ArgumentText v-else :paragraphs="words.argument" />
        </div>
      </li>
    </ol>
  </section>
</template>

<style scoped>
.breakthrough-list {
  position: relative;
  flex: 0 1 auto;
  max-height: 75vh;
  padding: 0.4rem 0.6rem;
  overflow-y: auto;
  border: 1px solid var(--line);
  background: var(--panel);
  font: 400 0.9375rem/1.25 var(--font-label);
}

/* The bar under each is the time that it took, against the longest. */
li > button {
  display: flex;
  align-items: baseline;
  gap: 0.45rem;
  width: 100%;
  padding: 0.3rem 0 0.4rem;
  outline-offset: -1px;
  background: linear-gradient(90deg, var(--lamp) var(--share), var(--line) 0) bottom / 100% 2px no-repeat;
  text-align: left;
}

li > button:hover,
[aria-expanded='true'],
.sign,
.proof > p {
  color: var(--lamp);
}

.heading {
  margin-right: auto;
}

.how {
  color: var(--muted);
  font-size: 0.8125rem;
}

:is(.guessed, .slipped, .missed) :is(.sign, .how) {
  color: var(--danger-text);
}

.proof .btn {
  justify-self: start;
}

.proof {
  display: grid;
  gap: 0.3rem;
  padding: 0.4rem 0 0.5rem;
}

/* On a phone it is written on the sheet's paper. */
.phone .breakthrough-list {
  --lamp: var(--accent);
  max-height: none;
  padding-top: 0;
  border: 0;
  background: none;
}

.phone h2 {
  display: none;
}

.phone li > button {
  align-items: center;
}
</style>
