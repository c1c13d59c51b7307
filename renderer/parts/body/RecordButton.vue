<!-- A small button that opens the form of an event. -->
<script setup lang="ts">
import { ref } from 'vue'
import RecordDialog from './RecordDialog.vue'
import type { Recording } from './recording'

defineOptions({ inheritAttrs: false })
defineProps<Recording>()
const open = ref(false)
</script>

<template>
  <button class="button small" v-bind="$attrs" @click="open = true"><slot /></button>
  <RecordDialog v-if="open" :title :event @close="open = false" />
</template>
