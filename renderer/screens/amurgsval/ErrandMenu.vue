<!-- What the Amurgsval rules in force let the GM do from a sheet. -->
<script setup lang="ts">
import { DropdownMenuContent, DropdownMenuItem, DropdownMenuRoot, DropdownMenuTrigger } from 'reka-ui'
import { shallowRef } from 'vue'
import type { Errand } from '#shared/contract/amurgsval'
import type { Sheet } from '#shared/views/sheet'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import DealingDialog from '../vis/DealingDialog.vue'

const { sheet } = defineProps<{ sheet: Sheet }>()
const saga = useSaga()
const { data: errands } = useQuery('amurgsval.errands', () => ({ who: sheet.id, at: saga.season }))
const open = shallowRef<Extract<Errand, { event: unknown }>>()
</script>

<template>
  <DropdownMenuRoot v-if="errands?.length" :modal="false">
    <DropdownMenuTrigger class="button">Amurgsval <span aria-hidden="true">▾</span></DropdownMenuTrigger>
    <DropdownMenuContent class="popover menu" align="end" :side-offset="4">
      <DropdownMenuItem
        v-for="one in errands"
        :key="one.label"
        @select="'to' in one ? $router.push(one.to) : (open = one)"
        >{{ one.label }}…</DropdownMenuItem
      >
    </DropdownMenuContent>
  </DropdownMenuRoot>
  <DealingDialog
    v-if="open"
    :title="`${sheet.name}: ${open.label}`"
    :event="open.event"
    @close="open = undefined"
  />
</template>
