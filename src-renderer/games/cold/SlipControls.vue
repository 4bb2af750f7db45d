<script setup lang="ts">
import { runCommand } from '../../shell/commands'
import KeyCap from '../../shell/KeyCap.vue'
</script>

<template>
  <div class="slip-controls" role="group" aria-label="After the slip">
    <button class="btn primary" @click="runCommand('carry-on')">Carry on<KeyCap command="carry-on" /></button>
    <button class="btn" title="The proof that was there. It counts as help." @click="runCommand('hint')">
      See the proof<KeyCap command="hint" />
    </button>
  </div>
</template>

<style scoped>
.slip-controls {
  display: flex;
  flex: 0 1 27rem;
  align-items: center;
  gap: 0.3rem;
  padding-top: 0.3rem;
  white-space: nowrap;
}

.btn {
  flex: auto;
}

.phone .slip-controls {
  flex-direction: column;
  align-items: stretch;
  gap: 4px;
  padding: 0;
}
</style>
