<script setup lang="ts">
import { computed, ref } from 'vue'
import { ApprenticeFails } from '#shared/topics/apprentices'
import { fieldsOf } from '#shared/fields'
import { firstSeasonOf } from '#shared/season'
import { counted, listed } from '#shared/words'
import { perform } from '../../commands'
import EmptyState from '../../ui/EmptyState.vue'
import FigureTile from '../../ui/FigureTile.vue'
import EventDialog from '../../ui/form/EventDialog.vue'
import FormDialog from '../../ui/form/FormDialog.vue'
import type { Values } from '../../ui/form/values'
import PageHeader from '../../ui/PageHeader.vue'
import TotalValue from '../../ui/TotalValue.vue'
import WarningList from '../../ui/WarningList.vue'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import GauntletDialog from './GauntletDialog.vue'
import OffStageDialog from './OffStageDialog.vue'
import StandingTable from './StandingTable.vue'

const { id } = defineProps<{ id: string }>()
const saga = useSaga()
const { data: one, error } = useQuery('apprentices.progress', () => ({ who: id, at: saga.season }))
const dialog = ref<'gauntlet' | 'master' | 'fail' | 'offStage' | 'later'>()

const ENDS = { passed: 'Passed the Gauntlet', failed: 'Failed as an apprentice', abandoned: 'Cast off' }
const TEACHING = { taught: 'Taught', planned: 'Planned', missed: 'Missed', open: 'No plan' }
const FAILURE = fieldsOf(ApprenticeFails)

const caption = computed(() => {
  if (!one.value) return ''
  const { status, master, year, years, age, house, sigil, childName, formerMasters } = one.value
  return [
    status === 'apprentice' ? `Year ${year} of ${years}` : ENDS[status],
    master && `${status === 'apprentice' ? 'apprenticed to' : 'trained by'} ${master}`,
    formerMasters.length && `formerly with ${listed(formerMasters)}`,
    age !== null && `aged ${age}`,
    house && `House ${house}`,
    childName && `once called ${childName}`,
    sigil && `sigil: ${sigil}`,
  ]
    .filter(Boolean)
    .join(' · ')
})
const fail = (values: Values): Promise<unknown> =>
  perform('apprentices.fail', { failure: { ...values, kind: 'apprenticeFails', who: id }, at: saga.season })
</script>

<template>
  <template v-if="one">
    <PageHeader :title="one.name" :caption>
      <RouterLink class="button" :to="`/characters/${id}`">Sheet</RouterLink>
      <template v-if="one.status === 'apprentice'">
        <RouterLink class="button" :to="`/apprentices/${id}/plan`">Plan the rest</RouterLink>
        <button class="button" @click="dialog = 'offStage'">Run off stage</button>
        <button class="button" :class="{ primary: saga.season >= one.gauntlet }" @click="dialog = 'gauntlet'">
          Hold the Gauntlet
        </button>
      </template>
      <button v-else-if="one.status === 'passed'" class="button primary" @click="dialog = 'gauntlet'">
        House, name and sigil
      </button>
      <button v-else class="button" @click="dialog = 'master'">Find a new master</button>
    </PageHeader>
    <WarningList :warnings="one.notices" />
    <div class="tiles">
      <FigureTile label="Experience gained" :figure="one.xp"
        >Usual by now {{ one.usual.xp }} · goal {{ one.goal.xp }}</FigureTile
      >
      <FigureTile label="Levels of spells" :figure="one.spellLevels">
        Usual by now {{ one.usual.spellLevels }} · goal {{ one.goal.spellLevels }}
      </FigureTile>
      <FigureTile label="Seasons owed" :figure="one.owed">The master owes one a year</FigureTile>
      <FigureTile
        :label="one.ended && one.status !== 'passed' ? 'Ended' : 'Gauntlet'"
        :figure="saga.label(one.ended ?? one.gauntlet)"
      >
        Began in {{ saga.label(one.began)
        }}{{ one.failed.length ? ` · ${counted(one.failed.length, 'Gauntlet')} failed` : '' }}
      </FigureTile>
    </div>
    <div class="columns">
      <section class="card">
        <h2>Against the goal</h2>
        <StandingTable :standings="one.planned ? { Now: one.now, Planned: one.planned } : { Now: one.now }" />
      </section>
      <div class="stack">
        <section class="card">
          <h2>The season owed each year</h2>
          <ul class="bare-list owed">
            <li v-for="{ year, status } in one.teaching" :key="year">
              <RouterLink to="/seasons" class="toned" :class="status" @click="saga.goTo(firstSeasonOf(year))">
                <b>{{ year }}</b> <span class="small">{{ TEACHING[status] }}</span>
              </RouterLink>
            </li>
          </ul>
        </section>
        <section v-if="one.status === 'apprentice'" class="card stack tight">
          <h2>Along the way</h2>
          <p>Adds <TotalValue :total="one.help" sign /> to a Lab Total when assisting.</p>
          <p v-if="one.houseVirtue">{{ one.houseVirtue }}</p>
          <p v-for="{ age, outgrows, gains } in one.laterTraits" :key="outgrows ?? gains">
            At {{ age }}:
            {{
              listed(
                [outgrows && `outgrows ${outgrows}`, gains && `gains ${gains}`].flatMap((part) => part ?? []),
              )
            }}.
          </p>
          <p class="muted">To teach a Hermetic Virtue, type “virtue” in a cell of the Seasons grid.</p>
          <div class="row">
            <button class="button small" @click="dialog = 'later'">Change a Virtue with age</button>
            <button class="button small" @click="dialog = 'master'">Change masters</button>
            <button class="button small danger" @click="dialog = 'fail'">Fail or cast off</button>
          </div>
        </section>
      </div>
    </div>
    <GauntletDialog v-if="dialog === 'gauntlet'" :one @close="dialog = undefined" />
    <OffStageDialog v-else-if="dialog === 'offStage'" :one @close="dialog = undefined" />
    <EventDialog
      v-else-if="dialog === 'master'"
      :title="`${one.name}’s master`"
      :event="{ kind: 'apprenticed', who: id, master: one.masterId ?? undefined }"
      @close="dialog = undefined"
    />
    <EventDialog
      v-else-if="dialog === 'later'"
      title="A Virtue or Flaw that changes with age"
      :event="{ kind: 'laterTrait', who: id }"
      @close="dialog = undefined"
    />
    <FormDialog
      v-else-if="dialog === 'fail'"
      :title="`End ${one.name}’s apprenticeship`"
      description="An apprentice who fails loses The Gift. The rest of the curriculum is taken back."
      action="End it"
      :fields="FAILURE"
      :submit="fail"
      @close="dialog = undefined"
    />
  </template>
  <template v-else-if="error">
    <PageHeader title="Apprenticeship" />
    <EmptyState title="No apprenticeship to show" :text="error">
      <RouterLink class="button" :to="`/characters/${id}`">Open the sheet</RouterLink>
      <RouterLink class="button" to="/apprentices">All apprentices</RouterLink>
    </EmptyState>
  </template>
</template>

<style scoped>
.owed {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(68px, 1fr));
  gap: 4px;
}
.owed a {
  --tone: var(--tone-plain);
  display: flex;
  flex-direction: column;
  color: inherit;
  text-decoration: none;
}
.owed .taught {
  --tone: var(--good);
}
.owed .planned {
  --tone: var(--tone-books);
}
.owed .missed {
  --tone: var(--bad);
}
</style>
