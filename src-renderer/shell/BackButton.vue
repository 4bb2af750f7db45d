<script setup lang="ts">
import IconButton from '../ui/IconButton.vue'
import { onCommand } from './commands'
import { face } from './face'
import { withKey } from './key-names'
import { useNavigation } from './navigation'

const navigation = useNavigation()
onCommand('back', navigation.back)
</script>

<!-- On a phone the menu has the left corner, and this shuts the screen from the right. -->
<template>
  <IconButton
    :icon="face.phone ? 'close' : 'back'"
    :label="withKey('Back', 'back')"
    @click="navigation.back"
  />
</template>
