<!-- The form of a season's enchanting. Work on an item offers that item's own bonuses to tick. -->
<script setup lang="ts">
import { computed, useId } from 'vue'
import type { Field } from '#shared/fields'
import type { Season } from '#shared/season'
import type { Values } from '../../ui/form/values'
import { useQuery } from '../../query'
import ActivityFields from './ActivityFields.vue'
import BonusChecks from './BonusChecks.vue'

const NEEDLESS: Record<string, string[]> = { charge: ['uses', 'expiry'], lesser: ['expiry'] }

const { fields, at } = defineProps<{ fields: readonly Field[]; at: Season }>()
const values = defineModel<Values>({ required: true })
const set = (change: Values): void => void (values.value = { ...values.value, ...change })
const id = useId()

const kind = String(values.value.kind)
const has = (key: string): boolean => fields.some((field) => field.key === key)
const onItem = has('item') || kind === 'openTalisman'
const ticked = onItem && kind !== 'attune' ? ['bonuses', 'attunements'].filter(has) : []
const rest = fields
  .filter(({ key }) => key !== 'item' && !ticked.includes(key))
  .map((field) => ({ ...field, fields: field.fields.filter(({ key }) => !NEEDLESS[kind]?.includes(key)) }))

const { data: devices } = useQuery('enchanting.devices', () => (onItem ? { at } : null))
const workable = computed(() =>
  (devices.value ?? []).filter((one) => !one.lost && (kind === 'investigate' || one.kind === 'invested')),
)
const device = computed(() =>
  workable.value.find((one) =>
    has('item') ? one.id === values.value.item : one.talismanOf === values.value.who,
  ),
)
const unattuned = computed(() => {
  const { talismanOf, bonuses = [], attunements = [] } = device.value ?? {}
  return talismanOf === values.value.who
    ? bonuses.filter(({ value }) => !attunements.some(({ name }) => name === value))
    : []
})
</script>

<template>
  <div v-if="has('item')" class="field">
    <label :for="id">Item</label>
    <select
      :id
      required
      :value="values.item"
      @change="set({ item: ($event.target as HTMLSelectElement).value, bonuses: [], attunements: [] })"
    >
      <option v-for="one in workable" :key="one.id" :value="one.id">{{ one.name }}</option>
    </select>
    <p v-if="devices && !workable.length" class="notice">
      There is no such item by that season.
      {{ kind === 'investigate' ? 'Enter one' : 'Open one for enchantment' }} first.
    </p>
  </div>
  <template v-if="device">
    <p class="muted small">{{ device.caption }}</p>
    <BonusChecks
      v-if="ticked.includes('bonuses')"
      legend="Shape and Material bonuses that apply"
      :options="device.bonuses"
      :model-value="values.bonuses as string[]"
      @update:model-value="set({ bonuses: $event })"
    />
    <BonusChecks
      v-if="ticked.includes('attunements')"
      legend="Attunement opened"
      :options="unattuned"
      :model-value="values.attunements as string[]"
      @update:model-value="set({ attunements: $event })"
    />
  </template>
  <ActivityFields v-model="values" :fields="rest" :at />
</template>
