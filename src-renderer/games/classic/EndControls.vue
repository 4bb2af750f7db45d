<script setup lang="ts">
import { copyText } from '../../bridge/bridge'
import { runCommand } from '../../shell/commands'
import { story } from '../../shell/entrances'

/** The teaching case is the campaign's prologue, and leads into it. */
defineProps<{ shareText: string | null; prologue: boolean }>()
</script>

<template>
  <div class="end-controls" role="group" aria-label="The case is over">
    <button v-if="prologue && story" class="btn primary" @click="story.enter">On with the story</button>
    <button class="btn" :class="{ primary: !prologue }" @click="runCommand('quick-case')">Next case</button>
    <button class="btn" @click="runCommand('replay-case')">Try again</button>
    <button class="btn" @click="runCommand('debrief')">Debrief</button>
    <button v-if="!prologue" class="btn" @click="runCommand('review-case')">Review</button>
    <button
      v-if="shareText"
      class="btn"
      title="Copy a result that spoils nothing"
      @click="copyText(shareText, 'The result is on the clipboard. It spoils nothing.')"
    >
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
</style>
