<!-- Records an event in the season in view. `event` is its kind and what is known: `{ kind: 'warp', who }`. -->
<script setup lang="ts">
import type { Event } from '#shared/events'
import { perform } from '../../commands'
import { useSaga } from '../../stores/saga'
import FormDialog from './FormDialog.vue'
import { formOf } from './input-form'
import type { Values } from './values'

const { event, removal } = defineProps<{
  title: string
  action?: string
  event: { kind: Event['kind'] } & Values
  /** The label of a button that takes the book or vis source away. */
  removal?: string
}>()
const emit = defineEmits<{ close: [] }>()
const saga = useSaga()

const { fields, initial, filled } = formOf(event)
const isEdit = event.kind === 'covenant' || Boolean(event.source && event.id)
const record = (values: Values | null, opened?: Values): Promise<unknown> =>
  perform('journal.record', {
    event: filled(values) as Event,
    opened: isEdit && opened ? (filled(opened) as Event) : undefined,
    at: saga.season,
  })
</script>

<template>
  <FormDialog
    :title
    :description="`Entered in ${saga.label(saga.season)}`"
    :action="action ?? 'Record'"
    :fields
    :initial
    :submit="record"
    @close="emit('close')"
  >
    <template v-if="removal" #actions="{ attempt }">
      <button
        type="button"
        class="button danger"
        @click="attempt(() => record(null).then(() => emit('close')))"
      >
        {{ removal }}
      </button>
    </template>
  </FormDialog>
</template>
