<!-- The rolls of a Mercurian or a witch, and what the Spear Peak rules keep on a sheet. -->
<script setup lang="ts">
import { DropdownMenuContent, DropdownMenuItem, DropdownMenuRoot, DropdownMenuTrigger } from 'reka-ui'
import { shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import type { BlockEdit } from '#shared/contract/malinbois'
import type { Sheet } from '#shared/views/sheet'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import DealingDialog from '../vis/DealingDialog.vue'

const { sheet } = defineProps<{ sheet: Sheet }>()
const saga = useSaga()
const router = useRouter()
const { data: menu } = useQuery('spearPeak.menu', () => ({ who: sheet.id, at: saga.season }))
const editing = shallowRef<BlockEdit>()
</script>

<template>
  <DropdownMenuRoot v-if="menu" :modal="false">
    <DropdownMenuTrigger class="button">Spear Peak <span aria-hidden="true">▾</span></DropdownMenuTrigger>
    <DropdownMenuContent class="popover menu" align="end" :side-offset="4">
      <DropdownMenuItem
        v-for="{ id, title } in menu.rolls"
        :key="id"
        @select="router.push({ path: '/dice', query: { roll: id, who: sheet.id } })"
        >{{ title }}…</DropdownMenuItem
      >
      <DropdownMenuItem v-for="one in menu.edits" :key="one.label" @select="editing = one"
        >{{ one.label }}…</DropdownMenuItem
      >
    </DropdownMenuContent>
  </DropdownMenuRoot>
  <DealingDialog
    v-if="editing"
    :title="`${editing.label}: ${sheet.name}`"
    :event="editing.event"
    @close="editing = undefined"
  />
</template>
