<script setup lang="ts">
import type { ColdSheet } from '@shared/games/cold/play/sheet'
import { runCommand } from '../../shell/commands'
import { shortcutsOf, withKey } from '../../shell/key-names'
import KeyCap from '../../shell/KeyCap.vue'
import type { Aim } from '../../play/aim'
import AimControls from '../../play/AimControls.vue'
import IconButton from '../../ui/IconButton.vue'
import NoirIcon from '../../ui/NoirIcon.vue'

defineProps<{ sheet: ColdSheet; aim: Aim; canWalkOn: boolean }>()
</script>

<template>
  <div class="cold-controls">
    <AimControls :aim />
    <template v-if="!aim.drawn">
      <button
        class="btn quiet"
        :title="withKey('Enter every room that is safe by your marks', 'walk-on')"
        :aria-keyshortcuts="shortcutsOf('walk-on')"
        :disabled="!canWalkOn"
        @click="runCommand('walk-on')"
      >
        Walk on<KeyCap command="walk-on" />
      </button>
      <IconButton
        icon="undo"
        :label="withKey('Undo a mark', 'undo')"
        :disabled="!sheet.canUndo"
        data-repeatable
        @click="runCommand('undo')"
      />
      <IconButton
        icon="redo"
        :label="withKey('Redo a mark', 'redo')"
        :disabled="!sheet.canRedo"
        data-repeatable
        @click="runCommand('redo')"
      />
      <button
        class="btn quiet"
        title="A hint, in three steps. It counts as help."
        :aria-keyshortcuts="shortcutsOf('hint')"
        @click="runCommand('hint')"
      >
        <NoirIcon name="lamp" />Hint<KeyCap command="hint" />
      </button>
    </template>
  </div>
</template>

<style scoped>
/* As wide with the revolver drawn as without, so that Holster is where Draw was. */
.cold-controls {
  display: flex;
  flex: 0 0 27rem;
  align-items: center;
  gap: 0.3rem;
  padding-top: 0.3rem;
  white-space: nowrap;
}

.cold-controls > :deep(.btn:not(.icon-button)) {
  padding-inline: 0.45em;
}

.cold-controls > .quiet:nth-child(2) {
  margin-left: auto;
}

@container (width < 48rem) {
  .cold-controls {
    flex-basis: 15.5rem;
  }

  .cold-controls > :deep(.btn) {
    font-size: 0.8125rem;
    letter-spacing: 0.05em;
  }

  .cold-controls :deep(:is(kbd, .btn:not(.icon-button) svg)) {
    display: none;
  }
}
</style>
