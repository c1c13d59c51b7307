<script setup lang="ts">
import { z } from 'zod'
import type { Art } from '#shared/arts'
import { LotTraits, Pawns } from '#shared/covenant'
import { type EventOf, VisChange } from '#shared/events'
import { fieldsOf } from '#shared/fields'
import { perform } from '../../commands'
import FormDialog from '../../ui/form/FormDialog.vue'
import type { Values } from '../../ui/form/values'
import { useSaga } from '../../stores/saga'
import ProposalWarnings from '../../parts/vis/ProposalWarnings.vue'

export interface Change {
  spend?: boolean
  art?: Art
  store?: string
  lot?: string
}

const { spend, lot } = defineProps<Change>()
defineEmits<{ close: [] }>()
const saga = useSaga()

// She says whether it comes or goes, so she need not type a minus sign.
const fields = fieldsOf(
  z.object({ pawns: Pawns.shape.pawns, ...VisChange.omit({ pawns: true }).shape }),
).filter(({ key }) => !(spend && key in LotTraits.shape) && !(lot && ['art', 'store'].includes(key)))

const eventOf = (values: Values): EventOf<'vis'> => {
  const change = values as EventOf<'vis'>
  return spend && change.pawns ? { ...change, pawns: -change.pawns } : change
}
</script>

<template>
  <FormDialog
    v-slot="{ values }"
    :title="spend ? 'Spend vis' : 'Add vis'"
    :description="`Entered in ${saga.label(saga.season)}`"
    :action="spend ? 'Spend' : 'Add'"
    :fields
    :initial="{ kind: 'vis', art, store, lot }"
    :submit="(values) => perform('journal.record', { event: eventOf(values), at: saga.season })"
    @close="$emit('close')"
  >
    <ProposalWarnings :event="eventOf(values)" />
  </FormDialog>
</template>
