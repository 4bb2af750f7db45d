<script setup lang="ts">
import { counted } from '@shared/base/text'
import type { Room } from '@shared/cave/cave'
import type { ColdSheet } from '@shared/games/cold/play/sheet'
import { GRADE_NAMES } from '@shared/games/cold/terms'
import { useSettings } from '../../bridge/settings'
import { runCommand } from '../../shell/commands'
import KeyCap from '../../shell/KeyCap.vue'
import IconButton from '../../ui/IconButton.vue'
import NoirIcon from '../../ui/NoirIcon.vue'
import type { Board } from './board'
import ColdClock from './ColdClock.vue'
import PointedRoom from './PointedRoom.vue'

defineProps<{ sheet: ColdSheet; board: Board; pointedAt: Room | null }>()

const settings = useSettings()
</script>

<template>
  <span class="tag" :title="`Grade ${sheet.view.grade} of 4`">{{ GRADE_NAMES[sheet.view.grade] }}</span>
  <span v-if="sheet.daily" class="tag" :title="sheet.daily">Daily</span>
  <span v-if="sheet.assisted" class="tag" title="Help was taken, so this case is counted apart"
    >Assisted</span
  >
  <span v-else-if="sheet.repeat" class="tag" title="Only a first attempt counts">Repeat</span>
  <span v-if="sheet.view.slips > 0 && !sheet.over" class="tag slips">{{
    counted(sheet.view.slips, 'slip')
  }}</span>
  <PointedRoom :board :room="pointedAt">
    <template v-if="!sheet.over && !sheet.canUndo"
      ><span class="roomy">Click to walk. </span>Right-click to mark.</template
    >
  </PointedRoom>
  <ColdClock v-if="settings.values.showClock && !sheet.over" :sheet />
  <div class="tools">
    <template v-if="!sheet.over">
      <button
        class="btn quiet small"
        title="Try marks in another colour, and keep them or throw them away"
        @click="runCommand('suppose')"
      >
        <NoirIcon name="pencil" />Suppose<KeyCap command="suppose" />
      </button>
      <IconButton icon="flag" label="Give up" @click="runCommand('give-up')" />
    </template>
    <IconButton icon="again" label="Replay this case" @click="runCommand('replay-case')" />
  </div>
</template>

<style scoped>
.tools {
  display: flex;
  align-items: center;
  margin-right: -0.5rem;
}

.slips {
  white-space: nowrap;
}

@container (width < 12.5rem) {
  .roomy {
    display: none;
  }
}

@media (width < 72rem) {
  .tools kbd {
    display: none;
  }
}

@media (width < 38rem) {
  .tag {
    display: none;
  }
}
</style>
