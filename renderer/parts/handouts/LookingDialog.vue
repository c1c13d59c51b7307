<!-- Turns the whole window into a player's view. -->
<script setup lang="ts">
import { ref } from 'vue'
import { useRouter } from 'vue-router'
import { Refusal } from '#shared/refusal'
import { lookAs } from '../../looking'
import { useQuery } from '../../query'
import { anyUnsaved } from '../../stores/unsaved'
import AppDialog from '../../ui/AppDialog.vue'

defineEmits<{ close: [] }>()
const router = useRouter()
const player = ref('')
const { data } = useQuery('secrets.marks', () => ({}))

// The address of the page in view may itself name a secret.
const look = async (): Promise<void> => {
  await router.push('/dice/tonight')
  if (anyUnsaved()) throw new Refusal('Save or clear what you have typed on the page first.')
  lookAs(player.value)
}
</script>

<template>
  <AppDialog
    title="The players are looking"
    description="Every screen then shows only what they may know, and nothing can be changed until you switch back."
    action="Show them"
    :submit="look"
    @close="$emit('close')"
  >
    <label class="field">
      <span>Show what is known to</span>
      <select v-model="player">
        <option value="">Every player</option>
        <option v-for="name in data?.players" :key="name" :value="name">{{ name }}</option>
      </select>
    </label>
  </AppDialog>
</template>
