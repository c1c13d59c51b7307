<script setup lang="ts">
import { ref } from 'vue'
import { useAttempt } from '../commands'
import AppDialog from '../ui/AppDialog.vue'
import ErrorNotice from '../ui/ErrorNotice.vue'
import FolderBrowser from './FolderBrowser.vue'
import { useOpening } from './opening'

const emit = defineEmits<{ close: [] }>()
const opening = useOpening()
const { error, attempt } = useAttempt()
const typed = ref('')

const open = async (path: string): Promise<void> => {
  if (await attempt(() => opening.enter('saga.open', { path }))) emit('close')
}
</script>

<template>
  <AppDialog
    title="Open a saga"
    description="Choose a file, or type its path and press Enter."
    @close="emit('close')"
  >
    <FolderBrowser v-model="typed" sagas @pick="open" />
    <ErrorNotice :error />
  </AppDialog>
</template>
