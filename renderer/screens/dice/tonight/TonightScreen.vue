<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useRouter } from 'vue-router'
import { run } from '../../../commands'
import { looking } from '../../../looking'
import LookingDialog from '../../../parts/handouts/LookingDialog.vue'
import StoryDialog from '../../../parts/timeline/StoryDialog.vue'
import { useQuery } from '../../../query'
import { useSaga } from '../../../stores/saga'
import EmptyState from '../../../ui/EmptyState.vue'
import ErrorNotice from '../../../ui/ErrorNotice.vue'
import PageHeader from '../../../ui/PageHeader.vue'
import DiceTabs from '../DiceTabs.vue'
import StartDialog from '../fight/StartDialog.vue'
import BeginDialog from './BeginDialog.vue'
import NotesCard from './NotesCard.vue'
import PartyTable from './PartyTable.vue'

const saga = useSaga()
const router = useRouter()
const isHers = looking === undefined
const { data: tonight, error } = useQuery('tonight.view', () => ({}))
const doing = ref<'begin' | 'fight' | 'end' | 'look'>()

// The story's form goes with the page that it ended.
watch(
  () => Boolean(tonight.value),
  () => (doing.value = undefined),
)

const caption = computed(() => {
  if (!tonight.value) return 'One page for the story that you are playing.'
  const { season, auraThere } = tonight.value
  const aura =
    isHers && auraThere
      ? `, in ${auraThere.aura ? `${auraThere.realm} aura ${auraThere.aura}` : 'no aura'}`
      : ''
  return `${saga.label(season)}${aura}.`
})
</script>

<template>
  <PageHeader :title="tonight?.title ?? 'Dice'" :caption>
    <template v-if="isHers">
      <button class="button" @click="doing = 'look'">The players are looking…</button>
      <template v-if="tonight">
        <button class="button" @click="doing = 'begin'">Who and where</button>
        <template v-if="!tonight.fight">
          <button class="button" @click="doing = 'fight'">Start a fight</button>
          <button class="button primary" @click="doing = 'end'">End the story…</button>
        </template>
      </template>
    </template>
  </PageHeader>
  <ErrorNotice :error />
  <DiceTabs />
  <template v-if="tonight">
    <p v-if="tonight.fight" class="notice">
      <RouterLink to="/dice/fight">{{ tonight.fight }}</RouterLink> is under way. End it before you end the
      story.
    </p>
    <PartyTable v-if="tonight.people.length" :people="tonight.people" />
    <div class="halves">
      <section class="card" aria-label="So far">
        <h2>So far</h2>
        <p v-if="!tonight.entries.length" class="muted">
          Each roll, wound and fight that is recorded is listed here.
        </p>
        <ul v-else class="bare-list">
          <li v-for="{ id, summary } in tonight.entries.toReversed()" :key="id">
            <RouterLink class="row-link" :to="{ query: { entry: id } }">{{ summary }}</RouterLink>
            <button
              v-if="isHers"
              class="button quiet small"
              @click="run('tonight.note', { note: `${summary}.` })"
            >
              Add to the notes
            </button>
          </li>
        </ul>
      </section>
      <NotesCard v-if="isHers" :notes="tonight.notes" />
    </div>
    <StartDialog
      v-if="doing === 'fight'"
      :certamen="false"
      :tonight
      @started="router.push('/dice/fight')"
      @close="doing = undefined"
    />
    <StoryDialog v-if="doing === 'end'" :tonight @close="doing = undefined" />
  </template>
  <EmptyState
    v-else-if="tonight === null"
    title="No story is being played"
    text="This page holds who is in the story, how they stand, the aura and the rolls so far. At the end it fills in the story’s entry."
  >
    <button v-if="isHers" class="button primary" @click="doing = 'begin'">Begin tonight’s story</button>
  </EmptyState>
  <BeginDialog v-if="doing === 'begin'" :tonight="tonight ?? null" @close="doing = undefined" />
  <LookingDialog v-if="doing === 'look'" @close="doing = undefined" />
</template>

<style scoped>
.halves {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(300px, 1fr));
  align-items: start;
  gap: var(--gap);
}
li {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: 8px;
  padding: 4px 0;
  border-top: 1px solid var(--line);
  overflow-wrap: anywhere;
}
li > .row-link {
  font-weight: 400;
}
</style>
