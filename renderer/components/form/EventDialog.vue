<!-- Records an event in the season in view. `event` is its kind and what is known: `{ kind: 'warp', who }`. -->
<script setup lang="ts">
import type { z } from 'zod'
import { Book } from '#shared/book'
import { Covenant, VisSource } from '#shared/covenant'
import { Event } from '#shared/events'
import { fieldsOf } from '#shared/fields'
import { perform } from '../../commands'
import { useSaga } from '../../stores/saga'
import FormDialog from './FormDialog.vue'
import { asValues, type Values } from './values'

/** The events whose form is one of their properties. */
const NESTED: Partial<Record<Event['kind'], { key: string; schema: z.ZodType }>> = {
  book: { key: 'book', schema: Book },
  visSource: { key: 'source', schema: VisSource },
  covenant: { key: 'set', schema: Covenant },
}

const { event, removal } = defineProps<{
  title: string
  action?: string
  event: { kind: Event['kind'] } & Values
  /** The label of a button that takes the book or vis source away. */
  removal?: string
}>()
const emit = defineEmits<{ close: [] }>()
const saga = useSaga()

const nested = NESTED[event.kind]
const schema = nested?.schema ?? Event.options.find(({ shape }) => shape.kind.value === event.kind)
const fields = schema ? fieldsOf(schema) : []

// The handler checks what was typed, and words the refusal.
const record = (values: Values | null): Promise<unknown> =>
  perform('journal.record', {
    event: (nested ? { ...event, [nested.key]: values } : values) as Event,
    at: saga.season,
  })
</script>

<template>
  <FormDialog
    :title
    :description="`Entered in ${saga.label(saga.season)}`"
    :action="action ?? 'Record'"
    :fields
    :initial="nested ? asValues(event[nested.key]) : event"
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
