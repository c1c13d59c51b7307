<!-- Records a transaction in vis or books in the season in view, and warns before it is made. -->
<script setup lang="ts">
import { Event } from '#shared/events'
import { fieldsOf } from '#shared/fields'
import { perform } from '../../commands'
import FormDialog from '../../ui/form/FormDialog.vue'
import type { Values } from '../../ui/form/values'
import { useSaga } from '../../stores/saga'
import ProposalWarnings from './ProposalWarnings.vue'

export interface Transaction {
  event: { kind: Event['kind'] } & Values
  /** The fields that are settled already, and so are not drawn. */
  fixed?: string[]
  title?: string
  /** What she needs to know to fill it in. */
  hint?: string
}

const { event, fixed = [] } = defineProps<Transaction>()
defineEmits<{ close: [] }>()
const saga = useSaga()

const schema = Event.options.find(({ shape }) => shape.kind.value === event.kind)
const fields = (schema ? fieldsOf(schema) : []).filter(({ key }) => !fixed.includes(key))
const isEdit = ['visPay', 'aspects'].includes(event.kind) || Boolean(event.id)
const record = (values: Values, opened: Values): Promise<unknown> =>
  perform('journal.record', {
    event: values as Event,
    opened: isEdit ? (opened as Event) : undefined,
    at: saga.season,
  })
</script>

<template>
  <FormDialog
    v-slot="{ values }"
    :title="title ?? schema?.meta()?.title ?? ''"
    :description="`Entered in ${saga.label(saga.season)}`"
    action="Record"
    :fields
    :initial="event"
    :submit="record"
    @close="$emit('close')"
  >
    <p v-if="hint" class="muted">{{ hint }}</p>
    <ProposalWarnings :event="values" />
  </FormDialog>
</template>
