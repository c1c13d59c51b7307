<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { Handout, HANDOUTS, Paper } from '#shared/contract/exports'
import { call } from '../../client'
import { useAttempt } from '../../commands'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import PageHeader from '../../ui/PageHeader.vue'
import { download } from '../../download'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import AudienceSelect from '../../parts/handouts/AudienceSelect.vue'
import HandoutTab from './HandoutTab.vue'
import MakingProgress from '../../parts/handouts/MakingProgress.vue'
import PagesTab from './PagesTab.vue'
import { usePaper } from '../../parts/handouts/paper'
import WithheldNotice from '../../parts/handouts/WithheldNotice.vue'
import PassageList from './PassageList.vue'
import RenamePlayerDialog from './RenamePlayerDialog.vue'
import SecretsList from './SecretsList.vue'

const TABS = [
  ...Handout.options.map((id) => ({ id, label: HANDOUTS[id].name })),
  { id: 'saga', label: 'Whole saga' },
  { id: 'secrets', label: 'Secrets' },
]

const { what } = defineProps<{ what?: string }>()
const saga = useSaga()
const shown = computed(() => TABS.find(({ id }) => id === what)?.id ?? 'sheets')
const handout = computed(() => Handout.safeParse(shown.value).data)
const paper = usePaper()
const player = ref<string | undefined>('')
const { data: secrets } = useQuery('secrets.marks', () => ({}))
watch(secrets, (now) => {
  if (player.value && !now?.players.includes(player.value)) player.value = ''
})

const renaming = ref<string>()

const { busy, error, attempt } = useAttempt()
const pack = (one?: string): Promise<boolean> =>
  attempt(async () =>
    download(await call('export.packs', { player: one, at: saga.season, paper: paper.value })),
  )
</script>

<template>
  <PageHeader
    title="Handouts"
    :caption="`As of ${saga.label(saga.season)}. A pack has a player’s sheets, the library and the chronicle.`"
  >
    <button v-if="player" class="button" :disabled="busy" @click="pack(player)">
      Make {{ player }}’s pack
    </button>
    <button class="button primary" :aria-busy="busy" @click="pack()">
      {{ busy ? 'Making the packs…' : 'Make every player’s pack' }}
    </button>
  </PageHeader>
  <ErrorNotice :error />
  <MakingProgress v-if="busy" />
  <div class="row reader">
    <AudienceSelect v-model="player" />
    <button v-if="player" class="button" @click="renaming = player">Rename {{ player }}…</button>
    <label class="field">
      <span>Paper</span>
      <select v-model="paper">
        <option v-for="size in Paper.options" :key="size">{{ size }}</option>
      </select>
    </label>
    <p v-if="player === undefined && secrets?.marks.length" class="notice">
      This copy shows every secret. Keep it to yourself.
    </p>
    <p v-else-if="secrets?.players.length === 0" class="muted">
      Name the player on each <RouterLink to="/characters">character’s</RouterLink> sheet, and each gets a
      pack of their own.
    </p>
  </div>
  <!-- It takes reading the whole journal, so it waits for the screen's quick answers. -->
  <WithheldNotice v-if="secrets && shown !== 'secrets'" :player />
  <nav class="tabs" aria-label="Kinds of handout">
    <RouterLink
      v-for="{ id, label } in TABS"
      :key="id"
      :to="`/handouts/${id}`"
      :aria-current="id === shown ? 'page' : 'false'"
    >
      {{ label }}
    </RouterLink>
  </nav>
  <HandoutTab v-if="handout" :key="handout" :what="handout" :player :paper />
  <PagesTab v-else-if="shown === 'saga'" :player />
  <template v-else>
    <PassageList />
    <SecretsList />
  </template>
  <RenamePlayerDialog
    v-if="renaming"
    :player="renaming"
    :players="secrets?.players ?? []"
    @renamed="player = $event"
    @close="renaming = undefined"
  />
</template>

<style scoped>
.reader {
  align-items: end;
}
.reader > p {
  padding-block: 5px;
}
.tabs {
  flex-wrap: wrap;
}
</style>
