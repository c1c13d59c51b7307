import { type Random, seeded } from '#rules/engine/dice'
import type { World } from '#rules/engine/ruleset'
import { type Art, ARTS, FORMS, isForm, isTechnique, TECHNIQUES } from '#shared/arts'
import { grouped, sumOf } from '#shared/collections'
import { Spell } from '#shared/spell'
import { fieldsNamed, withinFoci } from './focus'
import { houseProfile } from './house-profiles'
import { oneOf, roughly, shuffled } from './random'
import type { Student, Wish } from './student'

const FAVOURED = [8, 6.5, 5.5, 4.5]
/** The Longevity Ritual and the Aegis keep these in use. */
const NEEDED: Record<string, number> = { Creo: 1.9, Corpus: 2.1, Vim: 1.7, Rego: 1.6, Intellego: 1.3 }

// prettier-ignore
const OF_ANY_MAGUS: Wish[] = [
  { subject: 'Magic Theory', weight: 10 }, { subject: 'Parma Magica', weight: 7 }, { subject: 'Latin', weight: 11, most: 5 },
  { subject: 'Penetration', weight: 2.5 }, { subject: 'Finesse', weight: 1.8 }, { subject: 'Concentration', weight: 1.8 },
  { subject: 'Artes Liberales', weight: 1.5, most: 5 }, { subject: 'Code of Hermes', weight: 1.3, most: 5 },
  { subject: 'Order of Hermes Lore', weight: 1.3, most: 5 }, { subject: 'Magic Lore', weight: 1.1 },
  { subject: 'Philosophiae', weight: 0.8, most: 5 },
]
const PASTIMES = [
  'Teaching',
  'Profession: Scribe',
  'Leadership',
  'Faerie Lore',
  'Infernal Lore',
  'Bargain',
  'Etiquette',
]

// prettier-ignore
const STAPLES = [
  'Aegis of the Hearth', 'The Leap of Homecoming', 'The Chirurgeon’s Healing Touch', 'Bind Wound', 'Wizard’s Sidestep',
  'Sense the Nature of Vis', 'Demon’s Eternal Oblivion', 'Veil of Invisibility', 'The Call to Slumber', 'Eyes of the Cat',
  'Wind of Mundane Silence', 'Ward against Heat and Flames',
]
/** About what a die, an aura and Stamina add to the Arts. */
const WITH_DIE_AND_AURA = 9
const GENERAL_LEVELS = [15, 20, 25, 30]

/** Those that the GM gave, and enough of the House's or any others for a Technique and a Form. */
export const favouredArts = (random: Random, house: string, given: readonly string[]): string[] => {
  const arts = [...new Set(given)]
  const usual = [...shuffled(random, houseProfile(house).arts), ...shuffled(random, ARTS)]
  if (!arts.some(isTechnique)) arts.push(usual.find(isTechnique) ?? TECHNIQUES[0])
  if (!arts.some(isForm)) arts.push(usual.find(isForm) ?? FORMS[0])
  if (given.length === 0)
    arts.push(
      oneOf(
        random,
        ARTS.filter((art) => !arts.includes(art)),
      ),
    )
  return arts
}

/** What one magus cares for. The same seed gives the same tastes. */
export class Tastes {
  readonly favours: readonly string[]
  readonly arts: Wish[]
  readonly abilities: Wish[]
  /** Of his points, for Arts, Abilities and spells. */
  readonly shares: Student['spent']
  private readonly spells: { spell: Spell; liking: number }[]

  constructor(
    { rules }: World,
    { seed, favours }: { seed: string; favours: readonly string[] },
    house: string | undefined,
    traits: readonly string[],
    fixed: readonly { subject: string; score: number }[] = [],
  ) {
    const random = seeded(`${seed}/tastes`)
    const named = (start: RegExp, subject: string): boolean =>
      traits.some((name) => start.test(name) && name.endsWith(subject))
    const own = (wish: Wish): Wish => ({
      ...wish,
      weight: wish.weight * (named(/^Deficient/, wish.subject) ? 0.1 : 1),
      most: fixed.find(({ subject }) => subject === wish.subject)?.score ?? wish.most,
    })
    this.favours = favours
    this.arts = ARTS.map((subject) => {
      const place = favours.indexOf(subject)
      const weight =
        place < 0 ? roughly(random, NEEDED[subject] ?? 0.85, 55) : roughly(random, FAVOURED[place] ?? 4, 8)
      return own({ subject, weight })
    })
    const ofHouse = houseProfile(house).abilities.map((subject, place) => ({
      subject,
      weight: 4 / (1 + place / 2),
    }))
    const pastimes = shuffled(random, PASTIMES)
      .slice(0, 4)
      .map((subject) => ({ subject, weight: 0.8, most: 5 }))
    const all: Wish[] = [...OF_ANY_MAGUS, ...ofHouse, ...pastimes]
    this.abilities = [...grouped(all, ({ subject }) => subject)].map(([subject, wishes]) =>
      own({
        subject,
        weight: roughly(
          random,
          sumOf(wishes, ({ weight }) => weight),
          30,
        ),
        most: wishes.length === 1 ? wishes[0]?.most : undefined,
      }),
    )
    this.shares = {
      arts: roughly(random, 50, 10),
      abilities: roughly(random, 28, 15),
      spells: roughly(random, 22, 20),
    }
    const isInFocus = withinFoci(rules, fieldsNamed(rules, traits))
    const needMysteries = new Set(
      rules.catalogue.all('parameters').flatMap(({ name, needs }) => (needs ? name : [])),
    )
    this.spells = rules.catalogue
      .items('spells')
      .filter(({ name, level = 5 }) => !name.includes('(') && level % 5 === 0)
      // A Range, Duration or Target that takes a Mystery is beyond him.
      .filter(
        ({ range, duration, target }) => ![range, duration, target].some((one) => needMysteries.has(one)),
      )
      .map((item) => Spell.parse({ ...item, level: item.level ?? oneOf(random, GENERAL_LEVELS) }))
      .map((spell) => ({
        spell,
        liking: roughly(
          random,
          STAPLES.includes(spell.name) || isInFocus(spell) ? 4 : spell.ritual ? 0.35 : 1,
          60,
        ),
      }))
      .filter(({ spell }) => !spell.ritual || spell.level >= 20)
  }

  /** The spell that he most wants of those that he could learn: a strong one, in his best Arts, unlike those he has. */
  readonly nextSpell = (student: Student, levels = Infinity): Spell | undefined => {
    const known = [...student.who.spells.values()]
    const names = new Set(known.map(({ name }) => name))
    const appeal = ({ technique, form, requisites, level }: Spell): number => {
      const alike = known.filter((one) => one.technique === technique && one.form === form).length
      const lowest = (art: Art, sort: (one: Art) => boolean): number =>
        Math.min(...[art, ...requisites.filter(sort)].map((one) => student.score(one)))
      const arts = lowest(technique, isTechnique) + lowest(form, isForm)
      const castable = level <= arts + WITH_DIE_AND_AURA ? 1 : 0.2
      return (castable * (arts + 2) ** 2 * (lowest(form, isForm) + 2) * level ** 0.4) / (2 + alike)
    }
    return this.spells
      .filter(({ spell }) => spell.level <= levels && !names.has(spell.name))
      .map(({ spell, liking }) => ({ spell, appeal: liking * appeal(spell) }))
      .sort((a, b) => b.appeal - a.appeal)
      .find(({ spell }) => student.canLearn(spell))?.spell
  }
}
