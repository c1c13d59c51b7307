<!-- The roster's ways to add and keep people without labour. Some act on those who are ticked. -->
<script setup lang="ts">
import { DropdownMenuItem } from 'reka-ui'
import { computed, ref } from 'vue'
import { z } from 'zod'
import { Newborn } from '#shared/contract/off-stage'
import { Retiring } from '#shared/topics/off-stage'
import { fieldsOf, many, pick } from '#shared/fields'
import type { PersonRow } from '#shared/views/sheet'
import { perform } from '../../../commands'
import FormDialog from '../../../ui/form/FormDialog.vue'
import type { Values } from '../../../ui/form/values'
import { useQuery } from '../../../query'
import { useSaga } from '../../../stores/saga'
import RoutineDialog from '../../../parts/seasons/RoutineDialog.vue'
import MenuButton from '../../../ui/MenuButton.vue'

const { selected } = defineProps<{ selected: readonly PersonRow[] }>()
const saga = useSaga()
const shown = ref(false)
const open = ref<'birth' | 'retire' | 'routine' | 'usual'>()
const ticked = computed(() =>
  selected.filter(({ alive, offStage }) => alive && !offStage).map(({ id }) => id),
)
const { data: grid } = useQuery('seasons.grid', () => (open.value === 'routine' ? { year: saga.year } : null))
const { data: rules } = useQuery('rules.list', () => (shown.value ? { at: saga.season } : null))
const weird = computed(() => rules.value?.some(({ id, on }) => on && id === 'amurgsval.weird-grogs'))

const Group = z.object({ people: many(pick('person', 'Person'), 'Who').min(1) })
const dated = <Args,>(values: Values): Args => ({ ...values, at: saga.season }) as Args
const entered = computed(() => `Entered in ${saga.label(saga.season)}`)
const initial = computed(() => (ticked.value.length ? { people: ticked.value } : {}))
</script>

<template>
  <MenuButton v-model:open="shown" label="Rivals and covenfolk">
    <DropdownMenuItem @select="$router.push('/characters/older-magus')"
      >Make an older magus…</DropdownMenuItem
    >
    <DropdownMenuItem @select="$router.push('/characters/covenfolk')"
      >Add covenfolk from templates…</DropdownMenuItem
    >
    <DropdownMenuItem v-if="weird" @select="$router.push('/characters/weird-grogs')"
      >Roll weird grogs…</DropdownMenuItem
    >
    <DropdownMenuItem @select="open = 'birth'">Record a birth…</DropdownMenuItem>
    <DropdownMenuItem @select="open = 'retire'">Retire people…</DropdownMenuItem>
    <DropdownMenuItem @select="open = 'routine'">Set one routine for a group…</DropdownMenuItem>
    <DropdownMenuItem @select="open = 'usual'">Give each their usual routine…</DropdownMenuItem>
  </MenuButton>
  <FormDialog
    v-if="open === 'birth'"
    title="Record a birth"
    :description="entered"
    action="Record"
    :fields="fieldsOf(Newborn)"
    :initial="{ parents: ticked.length > 2 ? [] : ticked }"
    :submit="(values) => perform('folk.birth', dated(values))"
    @close="open = undefined"
  />
  <FormDialog
    v-if="open === 'retire'"
    title="Retire people"
    :description="`${entered}. Their plans and routines end; those who stay go on aging.`"
    action="Retire"
    :fields="fieldsOf(Group.extend(Retiring.shape))"
    :initial
    :submit="(values) => perform('folk.retire', dated(values))"
    @close="open = undefined"
  />
  <FormDialog
    v-if="open === 'usual'"
    title="Give each their usual routine"
    :description="`Adults work at their best Ability for two seasons and practise the next best. Children play and help. From ${saga.label(Math.max(saga.season, saga.current))} on, it replaces any routine that they have.`"
    action="Set the routines"
    :fields="fieldsOf(Group)"
    :initial
    :submit="
      (values) =>
        perform('folk.usualRoutines', {
          people: values.people as string[],
          at: Math.max(saga.season, saga.current),
        })
    "
    @close="open = undefined"
  />
  <RoutineDialog v-if="open === 'routine' && grid" :grid :ticked @close="open = undefined" />
</template>
