<!-- What changed for someone since a season, and what they could have heard. -->
<script setup lang="ts">
import type { Season } from '#shared/season'
import type { Sheet } from '#shared/views/sheet'
import { run } from '../../commands'
import WithheldNotice from '../../parts/handouts/WithheldNotice.vue'
import MarkdownText from '../../ui/MarkdownText.vue'
import SeasonInput from '../../ui/SeasonInput.vue'
import { download } from '../../download'
import { useQuery } from '../../query'

const { sheet } = defineProps<{ sheet: Sheet }>()
const from = defineModel<Season>({ required: true })
const { data: page } = useQuery('mend.briefing', () => ({ who: sheet.id, from: from.value }))
const save = (): unknown => run('export.briefing', { who: sheet.id, from: from.value }).then(download)
</script>

<template>
  <section class="card stack" aria-label="For the player">
    <header class="row spread">
      <h2>For the player</h2>
      <div class="row">
        <label class="row">Since <SeasonInput v-model="from" size="12" /></label>
        <button class="button" @click="save">Save the page</button>
      </div>
    </header>
    <WithheldNotice :player="sheet.player" />
    <MarkdownText v-if="page" :text="page" />
  </section>
</template>
