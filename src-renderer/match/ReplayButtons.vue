<script setup lang="ts">
import { askOrWarn } from '../bridge/bridge'
import { onCommand } from '../shell/commands'
import { face } from '../shell/face'
import { withKey } from '../shell/key-names'
import { useNavigation } from '../shell/navigation'
import { useNotices } from '../bridge/notices'
import IconButton from '../ui/IconButton.vue'

const { id } = defineProps<{ id: string; filed: boolean }>()

const navigation = useNavigation()

async function exportMatch() {
  const saved = await askOrWarn('replay:export', id)
  if (saved) useNotices().tell(`The match is saved as ${saved.name}.`)
}

onCommand('back', navigation.back)
</script>

<!-- What any game's replay offers. -->
<template>
  <div class="replay-buttons">
    <button v-if="filed && !face.guest" class="btn small" @click="exportMatch">Export</button>
    <IconButton icon="close" :label="withKey('Back', 'back')" @click="navigation.back" />
  </div>
</template>

<style scoped>
.replay-buttons {
  display: flex;
  align-items: center;
  gap: 0.4rem;
  margin-left: auto;
}
</style>
