<script setup lang="ts">
import { ref } from 'vue'
import { perform } from '../../../commands'
import PageHeader from '../../../ui/PageHeader.vue'
import { useSaga } from '../../../stores/saga'
import { useToasts } from '../../../stores/toasts'
import SheetForm from '../../../parts/sheet/SheetForm.vue'
import { blankTyped, CREATURE, draftFrom } from '../../../parts/sheet/typed'

const { creature } = defineProps<{ creature?: boolean }>()
const saga = useSaga()
const typed = ref(blankTyped(creature ? CREATURE : { kind: 'magus' }))
const added = ref(0)

const add = async (button: string): Promise<string | undefined> => {
  const { profile } = typed.value
  const sheet = draftFrom(typed.value)
  const { id } = await perform('people.add', { profile, sheet, at: saga.season })
  if (button !== 'another') return `/characters/${id}`
  useToasts().show(`${profile.name} has joined the saga.`)
  typed.value = blankTyped(creature ? CREATURE : { kind: sheet.facts.kind })
  added.value++
  return undefined
}
</script>

<template>
  <PageHeader
    :title="creature ? 'Add a creature or spirit' : 'Add a character'"
    :caption="`With their figures as they stand in ${saga.label(saga.season)}. Only the name is needed.`"
  >
    <RouterLink class="button" to="/import">Paste a stat block</RouterLink>
    <RouterLink v-if="!creature && saga.status?.edition === 5" class="button" to="/characters/convert"
      >Copy from a 4th edition saga</RouterLink
    >
  </PageHeader>
  <SheetForm :key="added" v-model="typed" :at="saga.season" action="Add" back="/characters" :submit="add">
    <button class="button" value="another">Add, and start another</button>
  </SheetForm>
</template>
