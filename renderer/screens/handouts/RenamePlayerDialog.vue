<script setup lang="ts">
import { computed, ref } from 'vue'
import { folded } from '#shared/words'
import { perform } from '../../commands'
import AppDialog from '../../ui/AppDialog.vue'

const { player, players } = defineProps<{ player: string; players: string[] }>()
const emit = defineEmits<{ close: []; renamed: [name: string] }>()
const name = ref(player)
const other = computed(() => players.find((one) => one !== player && folded(one) === folded(name.value)))
const rename = async (): Promise<void> => {
  const [old, now] = [player, other.value ?? name.value.trim()]
  await perform('secrets.renamePlayer', { player: old, name: now })
  emit('renamed', now)
}
</script>

<template>
  <AppDialog
    :title="`Rename ${player}`"
    description="The name changes on every sheet, and the player keeps their secrets."
    :action="other ? 'Make them one' : 'Rename'"
    :submit="rename"
    @close="emit('close')"
  >
    <label class="field"><span>Name</span><input v-model="name" required maxlength="200" /></label>
    <p v-if="other" class="notice">
      {{ other }} is another player, who will then have {{ player }}’s characters and secrets too.
    </p>
  </AppDialog>
</template>
