<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { Activity } from '#shared/activities'
import { Slot, SLOT_NAMES } from '#shared/apprenticeship'
import { type Season, seasonNames, seasonsOf, yearOf } from '#shared/season'
import type { ApprenticeDraft, Curriculum, WizardView } from '#shared/views/apprentices'
import { counted, listed, signed } from '#shared/words'
import FigureTile from '../../ui/FigureTile.vue'
import WarningList from '../../ui/WarningList.vue'
import { useSaga } from '../../stores/saga'
import LessonDialog from './LessonDialog.vue'
import StandingTable from './StandingTable.vue'

const { draft, view, curriculum } = defineProps<{
  draft: ApprenticeDraft
  view: WizardView
  curriculum: Curriculum
}>()
const emit = defineEmits<{ change: [some: Partial<ApprenticeDraft>] }>()
const saga = useSaga()

const years = computed(() =>
  [...new Set(curriculum.seasons.map(({ season }) => yearOf(season)))].map((year) => ({
    year,
    cells: seasonsOf(year).map((season) => curriculum.seasons.find((one) => one.season === season)),
  })),
)
const tutors = computed(() => listed(curriculum.tutors.map(({ name, seasons }) => `${name} ${seasons}`)))

const setSlot = (place: number, event: Event): void =>
  emit('change', {
    pattern: curriculum.pattern.with(place, Slot.parse((event.target as HTMLSelectElement).value)),
  })
const toggle = (teacher: string): void =>
  emit('change', {
    teachers: view.teachers.filter(({ id, chosen }) => chosen !== (id === teacher)).map(({ id }) => id),
  })

const changing = shallowRef<Curriculum['seasons'][number]>()
const fix = (season: Season, activity: Activity | null): void =>
  emit('change', { fixed: [...draft.fixed.filter((one) => one.season !== season), { season, activity }] })
</script>

<template>
  <div class="tiles">
    <FigureTile label="By the Gauntlet" :figure="`${curriculum.end.xp} xp`">
      and {{ counted(curriculum.end.spellLevels, 'level') }} of spells, in
      {{ saga.label(curriculum.gauntlet) }}
    </FigureTile>
    <FigureTile :label="`It costs ${view.master}`" :figure="counted(curriculum.masterSeasons, 'season')">
      {{ tutors ? `Other teachers: ${tutors}` : 'No other teacher is needed' }}
    </FigureTile>
    <FigureTile label="Lab help in return" :figure="counted(curriculum.help.seasons, 'season')">
      {{ signed(curriculum.help.total) }} to Lab Totals in all, and {{ signed(curriculum.help.last) }} a
      season by the end
    </FigureTile>
  </div>
  <section v-if="curriculum.shortfalls.length" class="card">
    <h2>Why the goal is out of reach</h2>
    <WarningList :warnings="curriculum.shortfalls" />
  </section>
  <p v-else class="good">
    This reaches the goal. Choose any season to change it, and the rest is planned around it.
  </p>
  <WarningList :warnings="curriculum.warnings" />
  <section class="card stack tight">
    <table class="years" aria-label="Curriculum">
      <thead>
        <tr>
          <th class="year"><span class="visually-hidden">Year</span></th>
          <th v-for="(name, place) in seasonNames(saga.opens)" :key="name">
            <label class="field">
              <span>An ordinary {{ name }}</span>
              <select :value="curriculum.pattern[place]" @change="setSlot(place, $event)">
                <option v-for="(label, slot) in SLOT_NAMES" :key="slot" :value="slot">{{ label }}</option>
              </select>
            </label>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ year, cells } in years" :key="year">
          <th scope="row">{{ year }}</th>
          <td v-for="(cell, place) in cells" :key="place">
            <button
              v-if="cell"
              class="toned"
              :class="`tone-${cell.tone}`"
              @click="
                cell.activity.kind === 'openArts' ? emit('change', { step: 'opening' }) : (changing = cell)
              "
            >
              <span class="visually-hidden">{{ saga.label(cell.season) }}: </span>
              <span
                >{{ cell.title }}
                <span v-if="cell.fixed && cell.activity.kind !== 'openArts'" class="tag">yours</span></span
              >
              <span class="muted small">{{ cell.details.join(' · ') }}</span>
              <span v-for="text in cell.warnings" :key="text" class="warn small">⚠︎ {{ text }}</span>
            </button>
          </td>
        </tr>
      </tbody>
    </table>
    <div v-if="draft.pattern">
      <button class="link" @click="emit('change', { pattern: undefined })">
        Let the wizard choose the yearly pattern
      </button>
    </div>
  </section>
  <div class="columns">
    <section class="card">
      <h2>{{ view.pupil }} at the Gauntlet</h2>
      <StandingTable :standings="{ Planned: curriculum.end }" />
    </section>
    <fieldset class="card stack tight">
      <legend class="visually-hidden">Who else may teach</legend>
      <h2 aria-hidden="true">Who else may teach</h2>
      <label v-for="{ id, name, detail, chosen } in view.teachers" :key="id" class="check">
        <input type="checkbox" :checked="chosen" @change="toggle(id)" />
        <span
          >{{ name }} <span class="muted small">{{ detail }}</span></span
        >
      </label>
      <p v-if="!view.teachers.length" class="muted">
        Nobody. Someone with Latin and Teaching would spare the master some seasons.
      </p>
    </fieldset>
  </div>
  <LessonDialog v-if="changing" :draft :lesson="changing" @choose="fix" @close="changing = undefined" />
</template>

<style scoped>
.years {
  width: 100%;
  height: 1px;
  border-spacing: 4px 3px;
  table-layout: fixed;
  text-align: left;
}
.year {
  width: 40px;
}
thead th {
  padding-bottom: 6px;
  font-weight: 400;
}
.years button {
  display: flex;
  flex-direction: column;
  width: 100%;
  height: 100%;
  border-width: 0 0 0 3px;
  text-align: left;
  overflow-wrap: anywhere;
}
.years button:hover {
  background: var(--band);
}
</style>
