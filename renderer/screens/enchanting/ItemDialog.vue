<!-- Records one thing that happens to a magic item. Without a device, a new one is entered. -->
<script lang="ts">
const ACTIONS = {
  enter: { title: 'Enter a magic item', keys: ['device', 'holder', 'reason'], initial: {} },
  change: { title: 'Change', keys: ['device'], initial: {} },
  give: { title: 'Hand over', keys: ['holder', 'reason'], initial: {} },
  use: { title: 'Use', keys: ['used', 'reason'], initial: { used: 1 } },
  lose: { title: 'Lose', keys: ['reason'], initial: { lost: true } },
  recover: { title: 'Recover', keys: ['holder', 'reason'], initial: { lost: false } },
}
export type ItemAction = keyof typeof ACTIONS
</script>

<script setup lang="ts">
import type { DeviceView } from '#shared/contract/enchanting'
import { COVENANT } from '#shared/covenant'
import type { Event } from '#shared/events'
import { perform } from '../../commands'
import FormDialog from '../../ui/form/FormDialog.vue'
import type { Values } from '../../ui/form/values'
import { useSaga } from '../../stores/saga'
import { formOf } from '../../parts/seasons/forms'

const { action, device, holder } = defineProps<{ action: ItemAction; device?: DeviceView; holder?: string }>()
const emit = defineEmits<{ close: [] }>()
const saga = useSaga()

const { title, keys, initial } = ACTIONS[action]
const fields = formOf('item')
  .fields.filter(({ key }) => keys.includes(key))
  .map((field) => ({ ...field, required: field.key !== 'reason' }))
const start = {
  ...initial,
  ...(action === 'change' && { device: device?.described }),
  ...(action === 'enter' && { holder: holder ?? COVENANT }),
}
const record = (values: Values, opened: Values): Promise<unknown> =>
  perform('journal.record', {
    event: { ...values, kind: 'item', id: device?.id } as Event,
    opened: action === 'change' ? ({ ...opened, kind: 'item' } as Event) : undefined,
    at: saga.season,
  })
</script>

<template>
  <FormDialog
    :title="device ? `${title} ${device.name}` : title"
    :description="`Entered in ${saga.label(saga.season)}`"
    action="Record"
    :wide="keys.includes('device')"
    :fields
    :initial="start"
    :submit="record"
    @close="emit('close')"
  />
</template>
