<!-- A button that opens a menu. The slot takes its `DropdownMenuItem`s. -->
<script setup lang="ts">
import { DropdownMenuContent, DropdownMenuRoot, DropdownMenuTrigger } from 'reka-ui'

const { align = 'end' } = defineProps<{ label: string; small?: boolean; align?: 'start' | 'end' }>()
const open = defineModel<boolean>('open')
</script>

<template>
  <DropdownMenuRoot v-model:open="open" :modal="false">
    <DropdownMenuTrigger class="button" :class="{ small }"
      >{{ label }} <span aria-hidden="true">▾</span></DropdownMenuTrigger
    >
    <DropdownMenuContent class="popover menu" :align :side-offset="4"><slot /></DropdownMenuContent>
  </DropdownMenuRoot>
</template>
