<!-- Asks for a folder: by the native dialog on the desktop, and by our own in a browser. -->
<script setup lang="ts">
import { ref } from 'vue'
import { bridge } from '../client'
import { orToast } from '../commands'
import AppDialog from '../ui/AppDialog.vue'
import FolderBrowser from './FolderBrowser.vue'

const props = defineProps<{ label: string; title: string; pick: (path: string) => Promise<unknown> }>()
const typed = ref<string>()

const ask = async (): Promise<void> => {
  if (!bridge) typed.value = ''
  const path = await bridge?.pickFolder()
  if (path) await orToast(props.pick(path))
}
</script>

<template>
  <button type="button" class="button" @click="ask">{{ label }}</button>
  <AppDialog
    v-if="typed !== undefined"
    :title
    action="Use this folder"
    :submit="() => pick(typed ?? '')"
    @close="typed = undefined"
  >
    <FolderBrowser v-model="typed" />
  </AppDialog>
</template>
