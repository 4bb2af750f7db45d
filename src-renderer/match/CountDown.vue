<script setup lang="ts">
import { useLan } from './store'
import { useTimeLeft } from './clock'

const lan = useLan()
const countdown = useTimeLeft(() => lan.match?.countdownMs, 100)
</script>

<template>
  <div class="countdown title" aria-hidden="true">
    <span :key="Math.ceil(countdown / 1000)">{{ Math.max(1, Math.ceil(countdown / 1000)) }}</span>
  </div>
</template>

<style scoped>
.countdown {
  display: grid;
  place-content: center;
  width: 8rem;
  height: 8rem;
  margin: 22vh auto 0;
  border: 6px double var(--lamp);
  border-radius: 50%;
  background: #0a0b0de6;
  box-shadow: 0 0 0 100vmax #0a0b0d80;
  color: var(--lamp);
  font-size: 4.5rem;
  line-height: 1;
}

.countdown span {
  animation: appear 0.25s;
}

.phone .countdown {
  margin-top: 15vh;
}
</style>
