<!-- Adds a record of any kind, or changes or ends one, from the season in view on. -->
<script setup lang="ts">
import type { RecordRow } from '#shared/contract/covenant'
import { RECORD_WORDS, type RecordKind, RECORDS } from '#shared/covenant-records'
import type { Event } from '#shared/events'
import { fieldsOf } from '#shared/fields'
import { perform } from '../../commands'
import FormDialog from '../../ui/form/FormDialog.vue'
import type { Values } from '../../ui/form/values'
import { useSaga } from '../../stores/saga'

const { kind, row } = defineProps<{ kind: RecordKind; row?: RecordRow }>()
const emit = defineEmits<{ close: []; written: [record?: Values] }>()
const saga = useSaga()
const { one, title, end, article, single } = RECORD_WORDS[kind]
const fields = fieldsOf(RECORDS[kind])

// The handler checks what was typed, and words the refusal. It makes no entry of a record that is unchanged.
const write = (record?: Values, opened?: Values): Promise<unknown> =>
  perform('journal.record', {
    event: { kind, id: row?.id, record } as Event,
    opened: row && opened && ({ kind, record: opened } as Event),
    at: saga.season,
  }).then(({ id }) => id && emit('written', record))
</script>

<template>
  <FormDialog
    :title="single ? one : row ? `Change ${row.title}` : `Add to ${title}`"
    :description="`From ${saga.label(saga.season)} on`"
    :action="row || single ? 'Save' : 'Add'"
    :wide="article"
    :fields
    :initial="row?.record"
    :submit="write"
    @close="emit('close')"
  >
    <template v-if="row && kind !== 'covenantStanding'" #actions="{ attempt }">
      <button type="button" class="button danger" @click="attempt(() => write().then(() => emit('close')))">
        {{ end[0] }}
      </button>
    </template>
  </FormDialog>
</template>
