<!-- What can befall a character outside the seasons. -->
<script setup lang="ts">
import { DropdownMenuContent, DropdownMenuItem, DropdownMenuRoot, DropdownMenuTrigger } from 'reka-ui'
import { computed, ref, shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import type { Sheet } from '#shared/views/sheet'
import { call } from '../../../client'
import AppDialog from '../../../ui/AppDialog.vue'
import { useSaga } from '../../../stores/saga'
import RecordDialog from '../../../parts/body/RecordDialog.vue'

const EVENTS = [
  { kind: 'award', label: 'Grant experience' },
  { kind: 'warp', label: 'Give Warping Points' },
  { kind: 'confidencePoints', label: 'Give or spend Confidence' },
  { kind: 'wound', label: 'Add a wound' },
  { kind: 'reputation', label: 'Add a Reputation' },
  { kind: 'trait', label: 'Gain or lose a Virtue or Flaw' },
  { kind: 'initiation', label: 'Initiate into a Mystery' },
  { kind: 'death', label: 'Record a death' },
] as const

const { sheet } = defineProps<{ sheet: Sheet }>()
const router = useRouter()
const saga = useSaga()
const offered = computed(() =>
  EVENTS.filter(({ kind }) =>
    kind === 'death' ? sheet.alive : kind !== 'confidencePoints' || !sheet.notation.plainPoints,
  ).map(({ kind, label }) => ({ kind, label: label.replace('Warping', sheet.notation.warping) })),
)
const recording = shallowRef<(typeof offered.value)[number]>()
const removing = ref(false)

// The page leaves before it refreshes, so that it never asks for a sheet that is gone.
const remove = async (): Promise<void> => {
  await call('people.remove', { id: sheet.id })
  await router.push('/characters')
  await saga.refresh()
}
</script>

<template>
  <DropdownMenuRoot :modal="false">
    <DropdownMenuTrigger class="button">Record <span aria-hidden="true">▾</span></DropdownMenuTrigger>
    <DropdownMenuContent class="popover menu" align="end" :side-offset="4">
      <DropdownMenuItem v-for="one in offered" :key="one.kind" @select="recording = one"
        >{{ one.label }}…</DropdownMenuItem
      >
      <DropdownMenuItem class="bad" @select="removing = true">Remove from the saga…</DropdownMenuItem>
    </DropdownMenuContent>
  </DropdownMenuRoot>
  <RecordDialog
    v-if="recording"
    :title="`${recording.label}: ${sheet.name}`"
    :event="{ kind: recording.kind, who: sheet.id }"
    @close="recording = undefined"
  />
  <AppDialog
    v-if="removing"
    :title="`Remove ${sheet.name}`"
    action="Remove"
    :submit="remove"
    @close="removing = false"
  >
    <p>
      This is for someone added by mistake. Their sheet and plans go from every season. Undo brings them back.
    </p>
  </AppDialog>
</template>
