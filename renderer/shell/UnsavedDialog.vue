<!-- Asks before anything takes away what she has typed: Esc, Cancel, a link, or closing the window. -->
<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { useRouter } from 'vue-router'
import { anyUnsaved, useUnsaved } from '../stores/unsaved'
import AppDialog from '../ui/AppDialog.vue'

const unsaved = useUnsaved()
useRouter().beforeEach((to, from) => {
  // An entry opens over the page, which stays.
  const stays = to.path === from.path && to.query.entry !== from.query.entry
  return stays || unsaved.mayLeave()
})
useEventListener('beforeunload', (event) => anyUnsaved() && event.preventDefault())
</script>

<template>
  <AppDialog
    v-if="unsaved.answer"
    title="Leave without saving?"
    dismiss="Keep editing"
    @close="unsaved.answer(false)"
  >
    <p>What you have typed will be lost.</p>
    <template #last>
      <button class="button danger" @click="unsaved.answer(true)">Leave</button>
    </template>
  </AppDialog>
</template>
