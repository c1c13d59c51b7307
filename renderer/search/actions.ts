import { z } from 'zod'
import { Event } from '#shared/events'
import { novaSemitae } from '#shared/topics/nova-semitae'
import { parseSeason } from '#shared/season'
import { folded, matches } from '#shared/words'
import { run } from '../commands'
import EventDialog from '../ui/form/EventDialog.vue'
import { download } from '../download'
import { CONTENTS, SHORTCUTS, useHelp } from '../help/help'
import { navItems, router } from '../router'
import { slugOf, TABS } from '../screens/covenant/tabs'
import { lookAs, looking } from '../looking'
import LookingDialog from '../parts/handouts/LookingDialog.vue'
import { recordStory, setCalendar } from '../parts/timeline/dialogs'
import { stepThrough } from '../shell/menu-commands'
import { useDialog } from '../stores/dialog'
import { useSaga } from '../stores/saga'
import { useTheme } from '../stores/theme'

/** One row of the search. */
export interface Choice {
  kind: string
  title: string
  detail?: string
  words?: string
  choose: () => unknown
}

type Actions = Record<string, () => unknown>

const go = (to: string) => () => router.push(to)
const record = (title: string, kind: Event['kind']) => () =>
  useDialog().show(EventDialog, { title, event: { kind } })

/** An action says what it does, where its event's title is only a noun. */
const WORDED: Partial<Record<Event['kind'], string>> = {
  money: 'Money in or out',
  moneyCounted: 'Count the treasury',
  loyalty: 'Loyalty won or lost',
  shorthand: 'Mark a Lab Text as shorthand',
}

/** A story has its own dialog, and these house rules' forms show on their screens while they are in force. */
const ELSEWHERE: string[] = ['tale', ...novaSemitae.events.map(({ shape }) => shape.kind.value)]

/** An event with a title is an action, if its form asks for all that it needs. */
const eventForms = (): Actions =>
  Object.fromEntries(
    Event.options.flatMap((schema) => {
      const {
        title,
        required = [],
        properties = {},
      } = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' })
      const kind = schema.shape.kind.value
      const drawn = (key: string): boolean =>
        typeof properties[key] === 'object' && 'title' in properties[key]
      const needs = required.filter((key) => key !== 'kind')
      const words = WORDED[kind] ?? title
      return words && !ELSEWHERE.includes(kind) && needs.length && needs.every(drawn)
        ? [[words, record(words, kind)]]
        : []
    }),
  )

/** The actions that can be taken just now. */
export const actions = (): Choice[] => {
  const saga = useSaga()
  const theme = useTheme()
  const { undo, redo } = saga.status ?? {}
  const commands: Actions = {
    'Record a story': () => recordStory(),
    'Tonight’s page': go('/dice/tonight'),
    'The players are looking': () => useDialog().show(LookingDialog),
    'Start a fight or a certamen': go('/dice/fight'),
    'Plan the seasons': go('/seasons'),
    'Close the year': go('/year-end'),
    'Add a character': go('/characters/new'),
    'Build a character step by step': go('/characters/build'),
    'Add a creature or spirit': go('/characters/creature'),
    'Make an older magus': go('/characters/older-magus'),
    'Add covenfolk in bulk': go('/characters/covenfolk'),
    'Look up the catalogue': go('/characters/catalogue'),
    'Design a spell from a guideline': go('/covenant/design-a-spell'),
    'Choose the saga’s books and supplements': go('/characters/catalogue?books'),
    'Your rulebooks: add their text, to search it': go('/rulebooks'),
    'Plan toward a goal': go('/seasons/goals'),
    'Compare sets of plans': go('/seasons/plan-sets'),
    'Players’ turns: send turn files, and take their orders': go('/seasons/turns'),
    'Let years pass': go('/let-years-pass'),
    'Check the saga': go('/check'),
    'Restore a backup': go('/backups'),
    'Help: the guide': () => (useHelp().page = CONTENTS),
    'Help: keyboard shortcuts': () => (useHelp().page = SHORTCUTS),
    'Add a book': record('Add a book', 'book'),
    'Gain or spend vis': record('Gain or spend vis', 'vis'),
    'Set the calendar: Latin dates, eras, Tribunals': setCalendar,
    ...eventForms(),
    'Export the whole saga': () => run('export.saga', {}).then(download),
    [theme.dark ? 'Light theme' : 'Dark theme']: theme.toggle,
    ...(undo ? { [`Undo: ${undo}`]: () => stepThrough('undo') } : {}),
    ...(redo ? { [`Redo: ${redo}`]: () => stepThrough('redo') } : {}),
    ...(saga.tense === 'now' ? {} : { 'Back to today': () => saga.goTo(saga.current) }),
    'Close the saga': () => run('saga.close', {}),
  }
  const forPlayers: Actions = { 'Back to the GM’s view': () => lookAs(undefined) }
  const screens = [
    ...navItems.filter((one) => !one.whileInUse && !one.whileOpen),
    { label: 'About', to: '/about' },
  ]
  return [
    ...screens.map(({ label, to }) => ({ kind: 'Screen', title: label, choose: go(to) })),
    ...Object.entries(looking === undefined ? commands : forPlayers).map(([title, choose]) => ({
      kind: 'Action',
      title,
      choose,
    })),
    ...TABS.slice(1).map((tab) => ({
      kind: 'Screen',
      title: tab.label,
      detail: 'Covenant',
      choose: go(`/covenant/${slugOf(tab)}`),
    })),
  ]
}

/** Undo and Redo are titled after what they take back, such as a story, so only their own word finds them. */
const calledFor = (title: string, text: string): boolean => {
  const step = /^(Undo|Redo):/.exec(title)?.[1]
  return step ? ['', folded(step)].includes(folded(text).trim()) : matches(title, text)
}

/** The actions that match, led by the season that the text names, if it names one. */
export const matching = (all: readonly Choice[], text: string): Choice[] => {
  const saga = useSaga()
  const season = parseSeason(text, saga.opens) ?? parseSeason(`${saga.opens} ${text}`, saga.opens)
  return [
    ...(season
      ? [{ kind: 'Season', title: `Go to ${saga.label(season)}`, choose: () => saga.goTo(season) }]
      : []),
    ...all.filter(({ title }) => calledFor(title, text)),
  ]
}
