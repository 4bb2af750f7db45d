<script setup lang="ts">
import { useBackup } from './backup'

const backup = useBackup()
</script>

<template>
  <div class="backup-controls" role="group" aria-label="Backup">
    <slot />
    <div class="row">
      <button class="btn" :aria-disabled="backup.working" @click="backup.save">Back up</button>
      <button class="btn" :aria-disabled="backup.working" @click="backup.restore">Restore</button>
    </div>
    <p :class="backup.outcome?.trouble ? 'trouble' : 'muted'" role="status">
      {{
        backup.working
          ? 'Going through the files…'
          : (backup.outcome?.text ??
            'One file of everything. Restoring adds it to what is here, on any device.')
      }}
    </p>
  </div>
</template>

<style scoped>
.backup-controls {
  display: grid;
  gap: 0.4rem;
}

.btn {
  flex: 1;
}

p {
  font-size: 0.8125rem;
  overflow-wrap: anywhere;
}
</style>
