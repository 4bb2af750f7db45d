<script setup lang="ts">
import { runCommand } from '../../shell/commands'
import { daily, story } from '../../shell/entrances'

/** The teaching case is the campaign's prologue, and leads into it. A newcomer has yet to see the title's ways in. */
defineProps<{ prologue: boolean; newcomer: boolean }>()
</script>

<template>
  <div class="end-controls" role="group" aria-label="The case is over">
    <button v-if="prologue && story" class="btn primary" @click="story.enter">On with the story</button>
    <template v-else-if="newcomer">
      <button v-if="daily" class="btn primary onward" @click="daily.enter">{{ daily.name }}</button>
      <button v-if="story" class="btn primary onward" @click="story.enter">Begin the story</button>
    </template>
    <button class="btn" :class="{ primary: !prologue && !newcomer }" @click="runCommand('quick-case')">
      Next case
    </button>
    <button class="btn" @click="runCommand('replay-case')">Try again</button>
    <button class="btn" @click="runCommand('debrief')">Debrief</button>
    <button v-if="!prologue && !newcomer" class="btn" @click="runCommand('review-case')">Review</button>
    <button class="btn" title="Pass on a result that spoils nothing" @click="runCommand('share')">
      Share
    </button>
  </div>
</template>

<style scoped>
.end-controls {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  gap: 0.3rem;
}

.btn {
  flex: auto;
  padding-inline: 0.4em;
}

@media (width < 66rem) {
  .btn {
    padding-inline: 0.25em;
    letter-spacing: 0.02em;
  }
}

.phone .btn {
  padding-inline: 0.25em;
  font-size: 0.8125rem;
  letter-spacing: 0.02em;
}

.phone .primary {
  flex-basis: 100%;
}

.phone .onward {
  flex-basis: 45%;
}
</style>
