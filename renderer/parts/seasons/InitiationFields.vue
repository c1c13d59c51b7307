<!-- The form of an Initiation, which a Script of the books or of the saga can fill in. -->
<script setup lang="ts">
import { computed, ref, useId } from 'vue'
import type { Field } from '#shared/fields'
import type { Season } from '#shared/season'
import { useQuery } from '../../query'
import FieldsForm from '../../ui/form/FieldsForm.vue'
import type { Values } from '../../ui/form/values'
import SearchPicker from '../../ui/SearchPicker.vue'

const { fields, at } = defineProps<{ fields: readonly Field[]; at: Season }>()
const values = defineModel<Values>({ required: true })
const id = useId()
const picked = ref('')

const { data: scripts } = useQuery('mysteries.scripts', () => ({ who: String(values.value.who), at }))
const options = computed(() =>
  (scripts.value ?? []).map(({ script, detail }, place) => ({
    value: `${place}`,
    label: script.virtue,
    detail,
    tags: script.lore,
  })),
)
const follow = (place: string): void =>
  void (values.value = { ...values.value, size: undefined, ...scripts.value?.[Number(place)]?.script })
</script>

<template>
  <div class="field">
    <label :for="id">Follow a known Script</label>
    <SearchPicker :id v-model="picked" :options placeholder="Or write your own below" @pick="follow" />
  </div>
  <FieldsForm v-model="values" :fields :at />
</template>
