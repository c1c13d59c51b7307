import { defineStore } from 'pinia'
import { eraOf, latinSeason, type Season, yearOf } from '#shared/season'
import { useQuery } from '../query'
import { useSaga } from './saga'

/** Dates as the saga likes to write them. Forms and tables keep to the plain `label`. */
export const useCalendar = defineStore('calendar', () => {
  const saga = useSaga()
  const { data: settings } = useQuery('timeline.calendar', () => (saga.status ? {} : null))
  const date = (season: Season): string =>
    settings.value?.latin ? latinSeason(season, saga.opens) : saga.label(season)
  const era = (season: Season): string =>
    eraOf(yearOf(season), settings.value?.eras ?? [], settings.value?.latin)
  return { settings, date, era }
})
