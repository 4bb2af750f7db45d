<script setup lang="ts">
import { runCommand } from '../../commands'
import { useAssistance } from '../../stores/assistance'
import NoirIcon from '../NoirIcon.vue'

const assistance = useAssistance()
</script>

<template>
  <div class="help-controls">
    <button
      class="btn quiet"
      title="The chances for each warehouse. Makes the case assisted."
      aria-keyshortcuts="F6"
      :aria-pressed="assistance.notebook !== null"
      @click="runCommand('notebook')"
    >
      <NoirIcon name="notebook" />Notebook<kbd aria-hidden="true">F6</kbd>
    </button>
    <button
      class="btn quiet"
      title="A hint, in three steps. Makes the case assisted."
      aria-keyshortcuts="F7"
      @click="runCommand('hint')"
    >
      <NoirIcon name="lamp" />Hint<kbd aria-hidden="true">F7</kbd>
    </button>
    <button
      class="btn quiet"
      title="Watch the built-in detective work the case. Makes it assisted."
      aria-keyshortcuts="F8"
      :aria-pressed="assistance.watching"
      @click="runCommand('watch-detective')"
    >
      <NoirIcon :name="assistance.watching ? 'pause' : 'play'" />Watch<kbd aria-hidden="true">F8</kbd>
    </button>
  </div>
</template>

<style scoped>
.help-controls {
  display: flex;
  gap: 0.2rem;
  margin-left: auto;
}

.btn {
  padding-inline: 0.5em;
}

@container (width < 36rem) {
  kbd {
    display: none;
  }
}
</style>
