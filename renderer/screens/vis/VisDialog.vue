<script setup lang="ts">
import { ref } from 'vue'
import { z } from 'zod'
import type { Art } from '#shared/arts'
import { type EventOf, VisChange } from '#shared/events'
import { fieldsOf, whole } from '#shared/fields'
import { perform } from '../../commands'
import AppDialog from '../../components/AppDialog.vue'
import FieldsForm from '../../components/form/FieldsForm.vue'
import { tidied, type Values } from '../../components/form/values'
import { useSaga } from '../../stores/saga'

const props = defineProps<{ spend?: boolean; art?: Art; store?: string }>()
defineEmits<{ close: [] }>()
const saga = useSaga()

// She says whether it comes or goes, so she need not type a minus sign.
const fields = fieldsOf(
  z.object({ pawns: whole('Pawns', 1, 100_000), ...VisChange.omit({ pawns: true }).shape }),
)
const values = ref<Values>({ kind: 'vis', art: props.art, store: props.store })
const spending = ref(props.spend)

const record = (): Promise<unknown> => {
  const change = tidied(fields, values.value) as EventOf<'vis'>
  const event = { ...change, pawns: spending.value ? -change.pawns : change.pawns }
  return perform('journal.record', { event, at: saga.season })
}
</script>

<template>
  <AppDialog
    :title="spending ? 'Spend vis' : 'Add vis'"
    :description="`Entered in ${saga.label(saga.season)}`"
    :action="spending ? 'Spend' : 'Add'"
    :submit="record"
    @close="$emit('close')"
  >
    <FieldsForm v-model="values" :fields />
    <div class="row" role="radiogroup" aria-label="Gained or spent">
      <label class="check"><input v-model="spending" type="radio" name="way" :value="false" /> Gained</label>
      <label class="check"><input v-model="spending" type="radio" name="way" :value="true" /> Spent</label>
    </div>
  </AppDialog>
</template>
