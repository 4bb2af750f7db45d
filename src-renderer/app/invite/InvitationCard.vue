<script setup lang="ts">
import type { Invitation } from '@shared/guests/status'
import QrCode from './QrCode.vue'

defineProps<{ invitation: Invitation }>()
</script>

<!-- Its size follows its font's. -->
<template>
  <div class="invitation" :class="{ shut: !invitation.doorOpen }">
    <div class="picture">
      <QrCode :link="invitation.link" />
      <p v-if="!invitation.doorOpen" class="closed title">Door closed</p>
    </div>
    <p class="lead">Scan, or type into a browser</p>
    <p class="address" data-address>{{ invitation.address }}</p>
    <p class="lead">with the code <b data-code>{{ invitation.code }}</b></p>
  </div>
</template>

<style scoped>
.invitation {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 0.1em;
  width: 16em;
  max-width: 100%;
  font-family: var(--font-label);
  line-height: 1.25;
  text-align: center;
}

.picture {
  display: grid;
  place-items: center;
  margin-bottom: 0.4em;
}

.picture > * {
  grid-area: 1 / 1;
}

svg {
  width: 100%;
}

.shut svg {
  opacity: 0.12;
}

.closed {
  color: var(--danger-text);
  font-size: 2em;
}

.lead {
  color: var(--muted);
}

.address,
b {
  color: var(--lamp);
  font-size: 1.6em;
  font-weight: 500;
  overflow-wrap: anywhere;
  user-select: text;
}

b {
  margin-left: 0.2em;
  letter-spacing: 0.18em;
}
</style>
