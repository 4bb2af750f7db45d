<script setup lang="ts">
import { fileTitleOf } from '@shared/games/cold/campaign/night-school'
import { isPlayable, openBeside, type CampaignProgress } from '@shared/games/cold/campaign/progress'
import { counted } from '@shared/base/text'
import { computed } from 'vue'

const { number, progress } = defineProps<{ number: number; progress: CampaignProgress; chosen: boolean }>()

const stamps = computed(() => progress.stamps[number])
const label = computed(() =>
  isPlayable(progress, number)
    ? `File ${number}, ${fileTitleOf(number)}: ${stamps.value ? `closed, ${counted(stamps.value, 'stamp')}` : 'open'}`
    : `File ${number}: sealed`,
)
</script>

<template>
  <button
    class="plate"
    :class="{ closed: stamps, open: openBeside(progress, number).includes(number) }"
    :tabindex="chosen ? 0 : -1"
    :aria-current="chosen"
    :aria-label="label"
  >
    {{ number }}
    <span v-if="stamps" class="pips">
      <i v-for="pip in stamps" :key="pip" />
    </span>
  </button>
</template>

<style scoped>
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

.phone .plate.plate {
  font-size: 1.0625rem;
}
</style>
