<!-- Exports sheets as of the season in view. Without `people`, everyone living. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import { type Layout, LAYOUT_NAMES, Paper } from '#shared/contract/exports'
import { call } from '../../client'
import AppDialog from '../../ui/AppDialog.vue'
import { download } from '../../download'
import { useSaga } from '../../stores/saga'
import WithheldNotice from '../../parts/handouts/WithheldNotice.vue'
import AudienceSelect from '../../parts/handouts/AudienceSelect.vue'
import MakingProgress from '../../parts/handouts/MakingProgress.vue'
import { usePaper } from '../../parts/handouts/paper'

const HINTS: Record<Layout, string> = {
  full: 'Everything, with room to write.',
  'one-page': 'All but the notes and the xp of Abilities, on one page each.',
  grimoire: 'Each spell with what it does, for those who have spells.',
  grogs: 'Short stat blocks with boxes to tick. Of everyone, only the grogs are printed.',
}

const { people } = defineProps<{ title: string; people?: string[] }>()
const saga = useSaga()
const paper = usePaper()
const player = ref<string>()
const format = ref<'pdf' | 'md' | 'html' | 'txt'>('pdf')
const chosen = ref<Layout>('full')
const layout = computed(() => (format.value === 'pdf' ? chosen.value : 'full'))
const secrets = ref(false)
const making = ref(false)

const save = async (): Promise<void> => {
  making.value = true
  download(
    await call('export.handout', {
      what: format.value === 'txt' ? 'statblocks' : 'sheets',
      player: player.value,
      people,
      at: saga.season,
      format: format.value,
      paper: paper.value,
      layout: layout.value,
      secrets: secrets.value,
    }).finally(() => (making.value = false)),
  )
}
</script>

<template>
  <AppDialog :title :description="`As of ${saga.label(saga.season)}`" action="Export" :submit="save">
    <div class="fields">
      <label class="field">
        <span>Format</span>
        <select v-model="format">
          <option value="pdf">PDF, to print</option>
          <option value="md">Markdown, for a wiki</option>
          <option value="html">Web page</option>
          <option value="txt">Stat block, as text</option>
        </select>
      </label>
      <label class="field">
        <span>Paper</span>
        <select v-model="paper" :disabled="format !== 'pdf'">
          <option v-for="size in Paper.options" :key="size">{{ size }}</option>
        </select>
      </label>
      <AudienceSelect v-model="player" class="wide" />
      <label v-if="format === 'pdf'" class="field wide">
        <span>Layout</span>
        <select v-model="chosen">
          <option v-for="(label, value) in LAYOUT_NAMES" :key="value" :value>{{ label }}</option>
        </select>
        <span class="muted small">{{ HINTS[chosen] }}</span>
      </label>
      <label v-if="layout === 'full' && format !== 'txt' && player === undefined" class="check wide"
        ><input v-model="secrets" type="checkbox" /> With the GM’s notes</label
      >
    </div>
    <WithheldNotice :player />
    <MakingProgress v-if="making" />
  </AppDialog>
</template>
