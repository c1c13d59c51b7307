<!-- Adds an item of any kind to the saga's catalogue, or with `row` changes one. -->
<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { ITEM_KIND_NAMES, type ItemKind, ITEMS } from '#shared/catalogue'
import type { CatalogueRow } from '#shared/contract/catalogue'
import { fieldsOf } from '#shared/fields'
import { perform } from '../../commands'
import { asValues, tidied } from '../../ui/form/values'
import AppDialog from '../../ui/AppDialog.vue'
import FieldsForm from '../../ui/form/FieldsForm.vue'
import { useSaga } from '../../stores/saga'

const props = defineProps<{ kind: ItemKind; row?: CatalogueRow }>()
const emit = defineEmits<{ close: []; saved: [kind: ItemKind, name: string] }>()

const saga = useSaga()
const chosen = ref(props.kind)
const fields = computed(() => fieldsOf(ITEMS[chosen.value]).filter(({ key }) => key !== 'line'))
const line = ref(props.row?.item.line ?? '')
const values = shallowRef(asValues(props.row?.item))
const removal = { own: 'Remove', changed: 'Go back to the book’s', book: '', rule: '' }[
  props.row?.source ?? 'book'
]

const save = async (): Promise<void> => {
  const item = tidied(fields.value, { ...values.value, line: line.value })
  await perform('catalogue.save', { kind: chosen.value, item, was: props.row?.item.name, at: saga.season })
  if (item.name !== props.row?.item.name) emit('saved', chosen.value, String(item.name))
}

const remove = async (name: string): Promise<void> => {
  await perform('catalogue.remove', { kind: chosen.value, name, at: saga.season })
  emit('close')
}
</script>

<template>
  <AppDialog
    :title="row ? `Change ${row.item.name}` : 'Add an item'"
    :description="`It holds in this saga from ${saga.label(saga.season)} on.`"
    wide
    :submit="save"
    @close="emit('close')"
  >
    <label v-if="!row" class="field">
      <span>Kind of item</span>
      <select v-model="chosen" @change="values = { name: values.name }">
        <option v-for="(label, one) in ITEM_KIND_NAMES" :key="one" :value="one">{{ label }}</option>
      </select>
    </label>
    <FieldsForm :key="chosen" v-model="values" :fields />
    <label class="field"><span>What it does, in a line</span><input v-model="line" maxlength="200" /></label>
    <p v-if="row?.workings?.length && row.source !== 'own'" class="muted small">
      Numbers that you add here count on top of the book’s: to make a +3 into +2, add −1. A new name makes a
      copy, which works as the book’s does.
    </p>
    <template v-if="row && removal" #actions="{ attempt }">
      <button type="button" class="button danger" @click="attempt(() => row && remove(row.item.name))">
        {{ removal }}
      </button>
    </template>
  </AppDialog>
</template>
