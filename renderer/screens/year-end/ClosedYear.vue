<!-- A closed year's page. `open` is the year that is still to close. -->
<script setup lang="ts">
import { run } from '../../commands'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import PageHeader from '../../ui/PageHeader.vue'
import { download } from '../../download'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import { usePaper } from '../../parts/handouts/paper'
import WithheldNotice from '../../parts/handouts/WithheldNotice.vue'
import YearPage from './YearPage.vue'

const { year } = defineProps<{ year: number; open: number }>()
const emit = defineEmits<{ goOn: [] }>()
const saga = useSaga()
const { data: report, error } = useQuery('yearEnd.report', () => ({ year }))
const paper = usePaper()

/** The players' copy, since the page is for the table. */
const save = async (format: 'pdf' | 'md'): Promise<void> =>
  download(await run('export.yearReport', { year, format, player: '', paper: paper.value }))
</script>

<template>
  <PageHeader :title="`${year} is closed`" caption="A page to read aloud">
    <button class="button" @click="save('pdf')">Save as PDF</button>
    <button class="button" @click="save('md')">Save as Markdown</button>
    <button class="button" @click="emit('goOn')">Close {{ open }}…</button>
    <RouterLink class="button primary" to="/seasons" @click="saga.goTo(saga.current)"
      >Plan {{ open }}</RouterLink
    >
  </PageHeader>
  <ErrorNotice :error />
  <WithheldNotice player="" />
  <YearPage v-if="report" :report />
</template>
