<!-- Opens the manual on F1, and the shortcuts on Ctrl+/. Its pages are loaded when it is first opened. -->
<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import { CONTENTS, SHORTCUTS, useHelp } from './help'

const HelpDialog = defineAsyncComponent(() => import('./HelpDialog.vue'))
const help = useHelp()

window.addEventListener('keydown', (event) => {
  const page =
    event.key === 'F1' ? CONTENTS : event.key === '/' && (event.ctrlKey || event.metaKey) && SHORTCUTS
  if (!page) return
  event.preventDefault()
  help.page = page
})
</script>

<template>
  <HelpDialog v-if="help.page" v-model="help.page" />
</template>
