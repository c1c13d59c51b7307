<!-- What the way to someone's goals must keep to. -->
<script setup lang="ts">
import { ref, shallowRef } from 'vue'
import { fieldsOf } from '#shared/fields'
import { Limits } from '#shared/goals'
import { seasonNames } from '#shared/season'
import { useSaga } from '../../stores/saga'
import AppDialog from '../../ui/AppDialog.vue'
import FieldsForm from '../../ui/form/FieldsForm.vue'
import { tidied, type Values } from '../../ui/form/values'

const { limits } = defineProps<{ name: string; limits: Limits }>()
const emit = defineEmits<{ set: [limits: Limits]; close: [] }>()
const saga = useSaga()

const fields = fieldsOf(Limits)
const typed = shallowRef<Values>(limits)
const owed = ref([...limits.owed])
const send = (): void =>
  emit('set', Limits.parse({ ...tidied(fields, typed.value), owed: owed.value.toSorted() }))
</script>

<template>
  <AppDialog :title="`Limits for ${name}`" action="Use" :submit="send" @close="emit('close')">
    <fieldset class="field">
      <legend>Owed to the covenant every year</legend>
      <div class="row">
        <label v-for="(season, place) in seasonNames(saga.opens)" :key="season" class="check">
          <input v-model="owed" type="checkbox" :value="place" /> {{ season }}
        </label>
      </div>
    </fieldset>
    <FieldsForm v-model="typed" :fields :at="saga.current" />
  </AppDialog>
</template>
