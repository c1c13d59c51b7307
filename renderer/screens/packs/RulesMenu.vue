<!-- Changes what the house rules in force keep on a sheet. -->
<script setup lang="ts">
import { DropdownMenuItem } from 'reka-ui'
import { shallowRef } from 'vue'
import type { SheetAction } from '#shared/contract/packs'
import type { Sheet } from '#shared/views/sheet'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import TransactionDialog from '../../parts/vis/TransactionDialog.vue'
import MenuButton from '../../ui/MenuButton.vue'

const { sheet } = defineProps<{ sheet: Sheet }>()
const saga = useSaga()
const { data: actions } = useQuery('packs.errands', () => ({ who: sheet.id, at: saga.season }))
const editing = shallowRef<Extract<SheetAction, { event: unknown }>>()
</script>

<template>
  <MenuButton v-if="actions" label="House rules">
    <DropdownMenuItem
      v-for="one in actions"
      :key="one.label"
      @select="'to' in one ? $router.push(one.to) : (editing = one)"
      >{{ one.label }}…</DropdownMenuItem
    >
  </MenuButton>
  <TransactionDialog
    v-if="editing"
    :title="`${editing.label}: ${sheet.name}`"
    :event="editing.event"
    @close="editing = undefined"
  />
</template>
