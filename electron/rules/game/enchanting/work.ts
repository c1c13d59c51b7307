import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { Character, State } from '#rules/engine/state'
import { reckon, term, total } from '#rules/engine/total'
import { canFollow } from '#rules/game/books/shorthand'
import { textOf } from '#rules/game/books/writing'
import { gatherQuirks, workOn } from '#rules/game/characters/projects'
import { reachesBeyondTouch, spellKey } from '#rules/game/characters/spells'
import { hasTaken } from '#rules/game/characters/traits'
import { labSeason } from '#rules/game/laboratory/lab-season'
import {
  FAMILIAR_SPECIALITIES,
  followingText,
  ITEM_SPECIALITIES,
  type LabTask,
} from '#rules/game/laboratory/lab-total'
import { Activity } from '#shared/activities'
import { LAB_WORK, type LabWork } from '#shared/activity-parts'
import { formatArts } from '#shared/arts'
import type { Book } from '#shared/book'
import { sumOf } from '#shared/collections'
import type { Device, Instilled, Power, Recipe } from '#shared/enchantments'
import { numberAt } from '#shared/made'
import type { Design, Payment } from '#shared/topics/enchanting'
import type { Term, Total } from '#shared/total'
import { counted, listed } from '#shared/words'
import { similarEffect } from './bonuses'
import { memorize, textFollowed } from './memory'
import { payVis } from './payment'
import { effectVis, instilled, modifiedLevel, withQuirks } from './powers'
import { EXPIRY_PACE } from './tables'

/** What putting an effect into any device, or into a familiar's bond, has in common. */

const RECIPE_NAMES: Record<Recipe['kind'], string> = {
  charged: 'Charged item',
  lesser: 'Lesser enchantment',
  invested: 'Invested effect',
  talisman: 'Talisman effect',
  bond: 'Bond power',
}

type Designed = Design & { more?: readonly Power[] }
const powersOf = ({ power, more = [] }: Designed): Power[] => [power, ...more]

export const recipeIn = (state: State, id: string, book: Book): Recipe | undefined =>
  state.recipes.get(textOf(id, book))

export const textsOf = ({ text }: Design): string[] => (text ? [text] : [])

/** Several effects at once take the lowest of their Lab Totals: every requisite, and a Focus only if it covers all. */
export const effectTask = (
  context: Context,
  who: Character,
  input: Designed,
  work: 'items' | 'familiar',
  terms: readonly Term[],
): LabTask => {
  const spells = powersOf(input).map(({ spell }) => spell)
  const text = input.text ? textFollowed(context, who, input.text) : undefined
  const { tags, adjustments } = followingText(context, who, text)
  return {
    technique: input.power.spell.technique,
    form: input.power.spell.form,
    requisites: [...new Set(spells.flatMap(({ requisites }) => requisites))],
    level: Math.max(...spells.map(({ level }) => level)),
    focus: spells.every(({ focus }) => focus),
    tags: [work, ...(spells.some(reachesBeyondTouch) ? ['beyondTouch'] : []), ...tags],
    specialities: work === 'items' ? ITEM_SPECIALITIES : FAMILIAR_SPECIALITIES,
    terms: [...similarEffect(context, who, input.power, input.similar).terms, ...terms],
    adjustments,
  }
}

const checkText = (
  context: Context,
  out: Outcome,
  who: Character,
  input: Design,
  kind: Recipe['kind'],
): void => {
  if (!input.text) return
  const { state, rules } = context
  const book = textFollowed(context, who, input.text)
  const recipe = recipeIn(state, input.text, book)
  const figures = (power: Power): string => `${formatArts(power.spell)} ${modifiedLevel(rules, power).value}`
  if (book.kind !== 'labText') out.warn(who, `${book.title} is not a Lab Text.`)
  if (!canFollow(state, who, input.text, book))
    out.warn(who, `${book.title} is in its author’s shorthand. Decode it, or have it written up.`)
  if (!recipe) return
  if (recipe.kind !== kind)
    out.warn(who, `That Lab Text is for another kind of work: ${RECIPE_NAMES[recipe.kind].toLowerCase()}.`)
  else if ((kind === 'talisman' || kind === 'bond') && book.authorId !== who.id)
    out.warn(who, 'That Lab Text is of use to its author alone.')
  if (figures(recipe.power) !== figures(input.power))
    out.warn(who, `A Lab Text repeats its effect unchanged, and this one is for ${figures(recipe.power)}.`)
}

/** Shows the modified levels, warns of what the design cannot be, and gives the effects with their level in all. */
export const designed = (
  context: Context,
  out: Outcome,
  who: Character,
  input: Designed,
  kind: Recipe['kind'],
): { powers: Instilled[]; level: number; pawns: number } => {
  const { rules } = context
  const { technique, form } = input.power.spell
  const powers = powersOf(input).map((power) => {
    const { spell, expiry } = power
    out.line(who).totals.push(modifiedLevel(rules, power, who))
    if (spell.ritual && spell.level <= 50 && !hasTaken(rules, who, 'hermetic-empowerment'))
      out.warn(who, 'An enchantment cannot hold the effect of a Ritual spell.')
    if (expiry !== 'never' && (kind === 'lesser' || kind === 'charged'))
      out.warn(who, 'Only an effect in an invested device can be made to expire.')
    if (spell.technique !== technique || spell.form !== form)
      out.warn(who, 'The effects of one season must share their Technique and Form.')
    return instilled(rules, power, who)
  })
  checkText(context, out, who, input, kind)
  const sum = (key: 'level' | 'pawns'): number => sumOf(powers, (power) => power[key])
  return { powers, level: sum('level'), pawns: sum('pawns') }
}

export const payForEffects = (
  context: Context,
  out: Outcome,
  who: Character,
  input: Design & Payment,
  powers: readonly Instilled[],
): void => {
  const { technique, form } = input.power.spell
  const terms = powers.flatMap(({ level }) => effectVis(context.rules, level, who).terms)
  payVis(context, out, who, input, total('Pawns of vis', terms), [form, technique])
}

/** The id of the Lab Text that an entry writes in this place. */
export const labTextId = ({ id, rules }: Context, place = 0): string => {
  const further = numberAt(rules.doing, 'books', place) - 1
  return `b${id}${further ? `-${further}` : ''}`
}

/** Shelves a Lab Text. Its subject is not bare Arts, so that nobody takes it for a spell's. */
export const shelveText = (
  context: Context,
  out: Outcome,
  who: Character,
  book: Pick<Book, 'title' | 'subject' | 'level'>,
  place = 0,
): string => {
  const key = labTextId(context, place)
  out.register({
    list: 'books',
    key,
    value: { ...book, kind: 'labText', author: who.name, authorId: who.id, language: 'Latin', copies: 1 },
  })
  return key
}

const WRITTEN = 'Lab Text written'

export const writeTexts = (
  context: Context,
  out: Outcome,
  who: Character,
  input: Designed,
  recipe: Omit<Recipe, 'power'>,
  first = 0,
): void => {
  if (input.text) return memorize(context, out, who, input.text)
  for (const [place, power] of powersOf(input).entries()) {
    const book = {
      title: power.spell.name,
      subject: `${RECIPE_NAMES[recipe.kind]}, ${formatArts(power.spell)}`,
      level: modifiedLevel(context.rules, power, who).value,
    }
    out.register({
      list: 'recipes',
      key: shelveText(context, out, who, book, first + place),
      value: { ...recipe, power },
    })
  }
  const { details } = out.line(who)
  if (!details.includes(WRITTEN)) details.push(WRITTEN)
}

export const PROJECT = 'enchanting '

interface Vessel {
  id: string
  name: string
  powers: readonly Instilled[]
}

const sameEffect = (a: Instilled, b: Instilled): boolean =>
  spellKey(a.spell) === spellKey(b.spell) && a.level === b.level && a.trigger === b.trigger

/** A season toward effects in `vessel`, whose vis is paid in the first. Gives them once they are finished. */
export const invest = (
  context: Context,
  out: Outcome,
  who: Character,
  input: Activity & Design & Payment,
  {
    lab,
    vessel,
    powers,
    level,
    quirks,
  }: { lab: Total; vessel: Vessel; powers: Instilled[]; level: number; quirks: readonly string[] },
): Instilled[] | null => {
  // Work that finishes sooner than was planned must not begin again in the season left over.
  const repeated = powers.find((power) => vessel.powers.some((one) => sameEffect(one, power)))
  if (repeated) {
    out.warn(
      who,
      `${repeated.spell.name} is already in ${vessel.name}. A second one needs a trigger of its own.`,
    )
    return null
  }
  const expiring = term('Expiry', Math.min(...powers.map(({ expiry }) => EXPIRY_PACE[expiry])))
  const haste = reckon(context.rules, 'expiryPace', total('Pace', [expiring]), { who }).value
  const pace = input.text ? (lab.value >= level ? level : 0) : (lab.value - level) * haste
  if (pace <= 0) {
    out.warn(who, `Lab Total ${lab.value} must ${input.text ? 'reach' : 'exceed'} the level, ${level}.`)
    out.line(who).details.push('No progress')
    return null
  }
  const key = `${PROJECT}${vessel.id} ${powers.map(({ spell }) => spellKey(spell)).join()} ${level}`
  if (!who.projects.has(key)) {
    out.line(who).details.push(counted(Math.ceil(level / pace), 'season'))
    payForEffects(context, out, who, input, powers)
  }
  const label = `Instilling ${listed(powers.map(({ spell }) => spell.name))} in ${vessel.name}`
  const design = Object.entries(input).filter(([field]) => !(field in LAB_WORK))
  const resume = Activity.parse({ ...Object.fromEntries(design), who: who.id })
  const { finished } = workOn(out, who, key, { label, needed: level, resume }, pace)
  const gathered = gatherQuirks(out, who, key, quirks, finished)
  if (finished) out.line(who).details.push('Finished')
  return finished ? withQuirks(powers, gathered) : null
}

/** A season of preparation, whose outcome no Lab Total decides, so that none is shown. */
export const plainSeason = (
  context: Context,
  out: Outcome,
  input: LabWork,
  title: string,
  work: (who: Character, lab: Total) => void,
): void =>
  labSeason(context, out, input, title, { technique: 'Creo', form: 'Vim', tags: ['items'] }, (who, lab) => {
    const line = out.line(who)
    line.totals = line.totals.filter(({ id }) => id !== 'labTotal')
    work(who, lab)
  })

export const warnIfLost = (out: Outcome, who: Character, { name, lost }: Device): void => {
  if (lost) out.warn(who, `${name} has been lost.`)
}
