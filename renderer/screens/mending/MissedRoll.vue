<!-- An aging roll that was due in a closed year, settled as at the year's end before it is entered. -->
<script setup lang="ts">
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { PHASE } from '#shared/entry'
import { Aging } from '#shared/events'
import type { Season } from '#shared/season'
import { awaited, untold } from '#shared/unthrown'
import type { Sheet } from '#shared/views/sheet'
import type { YearEndItem } from '#shared/views/year-end'
import { perform } from '../../commands'
import type { Choosing } from '../../parts/year-end/pass'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import AppDialog from '../../ui/AppDialog.vue'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import AgingTable from '../../parts/year-end/AgingTable.vue'
import { vDiceKeys } from '../../parts/year-end/dice-keys'

const KEY = 'missed'

const { sheet, season } = defineProps<{ sheet: Sheet; season: Season }>()
defineEmits<{ close: [] }>()
const saga = useSaga()
const seed = crypto.randomUUID()
const draft = shallowRef<Choosing['draft']>({ dice: {}, choices: {} })

const rolled = ref<string[]>([])

const roll = computed(() => ({
  event: Aging.parse({ kind: 'aging', who: sheet.id, ...draft.value.choices[KEY] }),
  dice: draft.value.dice[KEY] ?? {},
  seed,
  at: season,
}))
const { data: account, error, reload } = useQuery('body.preview', () => roll.value)
const { data: doctors } = useQuery('rules.options', () => ({ from: 'doctors', at: season }))

const pass = computed((): Choosing => {
  const { dice, choices } = draft.value
  return {
    draft: draft.value,
    doctors: doctors.value ?? [],
    setDice: (_, typed) => (draft.value = { choices, dice: { [KEY]: typed } }),
    choose: (_, chosen) => (draft.value = { dice, choices: { [KEY]: { ...choices[KEY], ...chosen } } }),
    settled: reload,
  }
})
const item = computed((): YearEndItem | undefined => {
  if (!account.value) return undefined
  const { event: input, dice } = roll.value
  const { aging, lines } = account.value
  const dies =
    aging?.crisis?.survives === false || lines.some(({ details }) => details.includes('Dies of old age'))
  const entry = { id: 0, season, phase: PHASE.closing, kind: input.kind, people: [sheet.id], effects: [] }
  return untold(
    {
      ...entry,
      input,
      dice,
      account: account.value,
      key: KEY,
      name: sheet.name,
      closes: true,
      skipped: false,
      dies,
    },
    rolled.value,
  )
})

const rows = useTemplateRef('rows')
watch(rows, (shown) => shown?.querySelector('input')?.focus(), { flush: 'post' })
</script>

<template>
  <AppDialog
    wide
    :title="`${sheet.name}’s aging roll`"
    :description="`Due at the end of ${saga.label(season)}. Type the die, or have it rolled.`"
    action="Enter the roll"
    :submit="() => perform('body.record', roll)"
    @close="$emit('close')"
  >
    <ErrorNotice :error />
    <div v-if="item" ref="rows" v-dice-keys="() => pass"><AgingTable :pass :items="[item]" /></div>
    <template v-if="item && awaited(item.account)" #actions>
      <button type="button" class="button" @click="rolled = [KEY]">Roll the rest</button>
    </template>
  </AppDialog>
</template>
