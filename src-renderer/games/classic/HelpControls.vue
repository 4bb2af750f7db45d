<script setup lang="ts">
import { computed } from 'vue'
import { runCommand } from '../../shell/commands'
import { face } from '../../shell/face'
import { shortcutsOf, withKey } from '../../shell/key-names'
import KeyCap from '../../shell/KeyCap.vue'
import { useAssistance } from '../../solo/assistance'
import NoirIcon from '../../ui/NoirIcon.vue'

const { notebookOpen } = defineProps<{ notebookOpen: boolean }>()

const assistance = useAssistance()

const aids = computed(() => {
  const { watching } = assistance
  const all = [
    { text: 'Notebook', command: 'notebook', icon: 'notebook', on: notebookOpen },
    { text: 'Hint', command: 'hint', icon: 'lamp', on: undefined },
    { text: 'Watch', command: 'watch-detective', icon: watching ? 'pause' : 'play', on: watching },
  ] as const
  // A phone has Watch in its menu, where no stray tap can hand the case over.
  return face.phone ? all.slice(0, 2) : all
})
const PURPOSES = {
  notebook: 'The chances for each warehouse',
  hint: 'A hint, in three steps',
  'watch-detective': 'Watch the built-in detective work',
}
</script>

<template>
  <div class="help-controls">
    <button
      v-for="{ text, command, icon, on } in aids"
      :key="command"
      class="btn quiet"
      :title="`${withKey(PURPOSES[command], command)}. Makes the case assisted.`"
      :aria-keyshortcuts="shortcutsOf(command)"
      :aria-pressed="on"
      @click="runCommand(command)"
    >
      <NoirIcon :name="icon" />{{ text }}<KeyCap :command />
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
  .icon {
    display: none;
  }
}

.phone .help-controls {
  flex: 2 1 auto;
  order: -1;
  gap: 0.25rem;
}

.phone .btn {
  flex: auto;
  border-color: var(--line);
  letter-spacing: 0.04em;
}

.phone .btn[aria-pressed='true'] {
  border-color: var(--accent);
}

.phone .icon {
  display: block;
}
</style>
