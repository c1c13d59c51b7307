<!-- Changes what the house rules in force keep on a sheet. -->
<script setup lang="ts">
import { DropdownMenuContent, DropdownMenuItem, DropdownMenuRoot, DropdownMenuTrigger } from 'reka-ui'
import { shallowRef } from 'vue'
import type { SheetAction } from '#shared/contract/packs'
import type { Sheet } from '#shared/views/sheet'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import TransactionDialog from '../../parts/vis/TransactionDialog.vue'

const { sheet } = defineProps<{ sheet: Sheet }>()
const saga = useSaga()
const { data: actions } = useQuery('packs.errands', () => ({ who: sheet.id, at: saga.season }))
const editing = shallowRef<Extract<SheetAction, { event: unknown }>>()
</script>

<template>
  <DropdownMenuRoot v-if="actions" :modal="false">
    <DropdownMenuTrigger class="button">House rules <span aria-hidden="true">▾</span></DropdownMenuTrigger>
    <DropdownMenuContent class="popover menu" align="end" :side-offset="4">
      <DropdownMenuItem
        v-for="one in actions"
        :key="one.label"
        @select="'to' in one ? $router.push(one.to) : (editing = one)"
        >{{ one.label }}…</DropdownMenuItem
      >
    </DropdownMenuContent>
  </DropdownMenuRoot>
  <TransactionDialog
    v-if="editing"
    :title="`${editing.label}: ${sheet.name}`"
    :event="editing.event"
    @close="editing = undefined"
  />
</template>
