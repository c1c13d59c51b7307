<!-- What can befall a character outside the seasons. -->
<script setup lang="ts">
import { DropdownMenuItem } from 'reka-ui'
import { computed, ref, shallowRef } from 'vue'
import type { Sheet } from '#shared/views/sheet'
import RecordDialog from '../../../parts/body/RecordDialog.vue'
import MergeDialog from './MergeDialog.vue'
import RemoveDialog from './RemoveDialog.vue'
import MenuButton from '../../../ui/MenuButton.vue'

const EVENTS = [
  { kind: 'award', label: 'Grant experience' },
  { kind: 'warp', label: 'Give Warping Points' },
  { kind: 'confidencePoints', label: 'Give or spend Confidence' },
  { kind: 'wound', label: 'Add a wound' },
  { kind: 'reputation', label: 'Add a Reputation' },
  { kind: 'trait', label: 'Gain or lose a Virtue or Flaw' },
  { kind: 'initiation', label: 'Record an Initiation outside the seasons' },
  { kind: 'hubris', label: 'Add to Hubris' },
  { kind: 'ferment', label: 'Set vis to extract itself' },
  { kind: 'greatAttunement', label: 'Open a talisman’s attunement by use' },
  { kind: 'sleepless', label: 'Study in a sleepless season' },
  { kind: 'greatElixir', label: 'Drink the Great Elixir' },
  { kind: 'livingGhost', label: 'Become a Living Ghost' },
  { kind: 'ascend', label: 'Record a rite of Ascendancy' },
  { kind: 'death', label: 'Record a death' },
] as const

/** The events that need a Virtue or Flaw, with its id. */
const MYSTERIES: Record<string, string> = {
  hubris: 'hubris',
  ferment: 'philosophic-alchemy',
  greatAttunement: 'great-talisman',
  sleepless: 'becoming',
  greatElixir: 'the-great-elixir',
  livingGhost: 'living-ghost',
  ascend: 'ascendancy-to-the-hall-of-heroes',
}

const { sheet } = defineProps<{ sheet: Sheet }>()
const offered = computed(() =>
  EVENTS.filter(({ kind }) =>
    kind === 'death' ? sheet.alive : kind !== 'confidencePoints' || !sheet.notation.plainPoints,
  )
    .filter(
      ({ kind }) =>
        !MYSTERIES[kind] || [...sheet.virtues, ...sheet.flaws].some(({ id }) => id === MYSTERIES[kind]),
    )
    .map(({ kind, label }) => ({ kind, label: label.replace('Warping', sheet.notation.warping) })),
)
const recording = shallowRef<(typeof offered.value)[number]>()
const asking = ref<'merge' | 'remove'>()
</script>

<template>
  <MenuButton label="Record">
    <DropdownMenuItem v-for="one in offered" :key="one.kind" @select="recording = one"
      >{{ one.label }}…</DropdownMenuItem
    >
    <DropdownMenuItem @select="asking = 'merge'">Merge with someone…</DropdownMenuItem>
    <DropdownMenuItem class="bad" @select="asking = 'remove'">Remove from the saga…</DropdownMenuItem>
  </MenuButton>
  <RecordDialog
    v-if="recording"
    :title="`${recording.label}: ${sheet.name}`"
    :event="{ kind: recording.kind, who: sheet.id }"
    @close="recording = undefined"
  />
  <component
    :is="asking === 'merge' ? MergeDialog : RemoveDialog"
    v-if="asking"
    :id="sheet.id"
    :name="sheet.name"
    @close="asking = undefined"
  />
</template>
