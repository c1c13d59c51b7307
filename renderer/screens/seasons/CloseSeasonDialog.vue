<!-- Says what closing the current season will do, and afterwards what it warned of. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import { placeInYear } from '#shared/season'
import type { Grid } from '#shared/views/seasons'
import { counted, listed } from '#shared/words'
import { call } from '../../client'
import { usePass } from '../../parts/year-end/pass'
import { rollRecoveries } from '../../parts/year-end/recoveries'
import RecoveryRolls from '../../parts/year-end/RecoveryRolls.vue'
import SeasonDice from '../../parts/year-end/SeasonDice.vue'
import YearRows from '../../parts/year-end/YearRows.vue'
import AppDialog from '../../ui/AppDialog.vue'
import WarningList from '../../ui/WarningList.vue'
import { useSaga } from '../../stores/saga'
import { useToasts } from '../../stores/toasts'

const { grid } = defineProps<{ grid: Grid }>()
const emit = defineEmits<{ close: [] }>()
const saga = useSaga()
const season = saga.current

const cells = computed(() =>
  grid.rows.map(({ name, cells, mayIdle }) => ({ name, mayIdle, cell: cells[placeInYear(season)] })),
)
const having = (status: string): string[] =>
  cells.value
    .filter(({ cell, mayIdle }) => cell?.status === status && !(mayIdle && status === 'empty'))
    .map(({ name }) => name)

const { pass } = usePass(() => saga.current === season)
const items = computed(() => pass.value?.preview.items.filter((item) => item.season === season) ?? [])

const warnings = ref<string[]>([])
const close = async (): Promise<void> => {
  await pass.value?.settled()
  await rollRecoveries(() => pass.value, season)
  const done = await call('seasons.close', {}).finally(saga.refresh)
  warnings.value = done.warnings
  if (!done.warnings.length) useToasts().show(`${saga.label(season)} is closed.`)
}
</script>

<template>
  <AppDialog
    v-if="warnings.length"
    :title="`${saga.label(season)} is closed`"
    description="These were entered all the same. Undo opens the season again."
    @close="emit('close')"
  >
    <WarningList :warnings />
  </AppDialog>
  <AppDialog
    v-else
    :title="`Close ${saga.label(season)}`"
    description="Its plans and routines go into the record, and any die that is left blank is rolled. One Undo takes it back."
    action="Close the season"
    wide
    :submit="close"
    @close="warnings.length || emit('close')"
  >
    <p>
      {{ counted(having('plan').length, 'person follows', 'people follow') }} a plan, and
      {{ having('routine').length }} a routine.
    </p>
    <p v-if="having('empty').length" class="notice">
      Left empty: {{ listed(having('empty')) }}. A gap holds nobody up, and can be filled later.
    </p>
    <RecoveryRolls v-if="pass" :pass :items />
    <SeasonDice v-if="pass" :pass :items />
    <YearRows v-if="pass" :pass :items kind="harvest" title="Vis harvest" subject="Source" sum="gathered" />
  </AppDialog>
</template>
