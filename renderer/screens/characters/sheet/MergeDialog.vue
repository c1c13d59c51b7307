<!-- Makes one person of two who were entered separately. The one whose sheet is open goes. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import { Refusal } from '#shared/refusal'
import { folded, listed } from '#shared/words'
import { call } from '../../../client'
import { useQuery } from '../../../query'
import { useSaga } from '../../../stores/saga'
import AppDialog from '../../../ui/AppDialog.vue'

const { id, name } = defineProps<{ id: string; name: string }>()
defineEmits<{ close: [] }>()
const saga = useSaga()
const router = useRouter()
const { data: people } = useQuery('people.list', () => ({}))
const others = computed(() => people.value?.filter((one) => one.id !== id) ?? [])
const chosen = ref<string>()
const into = computed({
  get: () => chosen.value ?? others.value.find((one) => folded(one.name) === folded(name))?.id ?? '',
  set: (other) => (chosen.value = other),
})
const { data: ties } = useQuery('people.ties', () => (into.value ? { id, into: into.value } : null))
const keepsOwn = ref(false)

const merge = async (): Promise<void> => {
  const stays = into.value
  if (!stays) throw new Refusal('Choose who stays.')
  const inClashes = ties.value?.clashes.length ? (keepsOwn.value ? id : stays) : undefined
  await call('people.merge', { id, into: stays, inClashes })
  await router.push(`/characters/${stays}`)
  await saga.refresh()
}
</script>

<template>
  <AppDialog
    :title="`Merge ${name}`"
    description="For someone who was entered twice. Undo parts them again."
    action="Merge"
    :submit="merge"
    @close="$emit('close')"
  >
    <label class="field">
      <span>Who stays</span>
      <select v-model="into">
        <option v-for="one in others" :key="one.id" :value="one.id">
          {{ one.name }} · {{ one.title }}{{ one.age === null ? '' : `, aged ${one.age}` }}
        </option>
      </select>
    </label>
    <p>
      The one who stays keeps their name and figures, and takes whatever only this sheet has. All that
      {{ name }} did, holds and has planned becomes theirs.
    </p>
    <fieldset v-if="into && ties?.clashes.length" class="field">
      <legend>
        Both have
        {{
          listed(
            ties.clashes.length > 6
              ? [...ties.clashes.slice(0, 5), `${ties.clashes.length - 5} more`]
              : ties.clashes,
          )
        }}
      </legend>
      <label class="check"
        ><input v-model="keepsOwn" type="radio" name="clashes" :value="false" /><span
          >Keep those of the one who stays</span
        ></label
      >
      <label class="check"
        ><input v-model="keepsOwn" type="radio" name="clashes" :value="true" /><span
          >Keep those on this sheet</span
        ></label
      >
    </fieldset>
  </AppDialog>
</template>
